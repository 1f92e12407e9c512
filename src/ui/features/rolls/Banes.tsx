import type { ReactNode } from 'react';
import { BANE_PRICES, unspentOn } from '../../../rules/boons.ts';
import { TENSION } from '../../../rules/campaign/campaign.ts';
import { byId } from '../../../rules/items.ts';
import { plural } from '../../../rules/words.ts';
import { withTension } from '../../../store/campaign.ts';
import { store } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { optionsOf } from '../../controls/Choice.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { useCampaign } from '../../pieces/campaign.ts';
import { useCharacter, useName, useRequest, useSheetId } from '../../pieces/context.ts';
import { useQuestion } from '../../pieces/useQuestion.ts';

const BUYS = { stress: 'Stress', tension: 'Tension', complication: 'Complication' };

/** Everything that a failed roll's banes can buy, each in one tap. */
export function BaneButtons(): ReactNode {
  const id = useSheetId();
  const left = useCharacter((character) => unspentOn(character).banes);
  const answers = useRequest('result')?.id ?? '';
  const hasTension = useCampaign(({ clocks }) => Boolean(byId(clocks, TENSION.id)?.filled));
  if (left === 0) return null;
  function spend(on: keyof typeof BUYS): void {
    const change = { type: 'spendBane', on, answers } as const;
    succeeded(on === 'tension' ? withTension(store, { id, change }, 1) : store.act(id, change));
  }
  return (
    <>
      {optionsOf(BUYS).map(({ value, label }) => (
        <Button
          key={value}
          look={BANE_PRICES[value] > left ? 'barred' : 'ember'}
          aria-label={`${label}, for ${plural(BANE_PRICES[value], 'bane')}`}
          onClick={() => spend(value)}
        >
          {label}
        </Button>
      ))}
      {hasTension && (
        <Button
          aria-label="Cash 1 Tension for a bane"
          onClick={() => succeeded(withTension(store, { id, change: { type: 'addBane', answers } }, -1))}
        >
          Cash
        </Button>
      )}
    </>
  );
}

export function Banes(): ReactNode {
  const name = useName('The character');
  const left = useCharacter((character) => unspentOn(character).banes);
  const answers = useRequest('result')?.id;
  useQuestion(left > 0 ? answers : undefined);
  return (
    <Dialog title="The GM’s banes">
      <p aria-live="polite">
        {name}’s failure leaves {plural(left, 'bane')}, until their next roll or rest.
      </p>
      <ButtonRow>
        <BaneButtons />
      </ButtonRow>
      <Hint>A point of Tension costs two, and can be cashed later for one.</Hint>
    </Dialog>
  );
}
