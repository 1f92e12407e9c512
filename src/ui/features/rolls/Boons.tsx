import type { ReactNode } from 'react';
import { Summary } from '../../../journal/summary.ts';
import { BOON_PRICES } from '../../../rules/boons.ts';
import { counterFor } from '../../../rules/counters.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { help } from '../../../store/gestures.ts';
import { store } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Pips } from '../../controls/Icon.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { act } from '../../pieces/play.tsx';
import { useTeammates } from '../../pieces/teammates.ts';

/** Everything that a roll's boons can buy, each in one tap. */
export function Boons({ left, answers }: { left: number; answers: string }): ReactNode {
  const id = useSheetId();
  const character = useCharacter();
  const allies = useTeammates(id).filter(({ inParty }) => inParty);

  const buy = (label: string, on: keyof typeof BOON_PRICES, key: string, spend: () => void): ReactNode => (
    <Button
      key={key}
      look={BOON_PRICES[on] > left ? 'barred' : 'plain'}
      aria-label={`${label}, for ${plural(BOON_PRICES[on], 'boon')}`}
      className="px-2.5!"
      onClick={spend}
    >
      {label} <Pips filled={BOON_PRICES[on]} />
    </Button>
  );
  const own = (label: string, on: keyof typeof BOON_PRICES, tag?: string): ReactNode =>
    buy(label, on, tag ?? on, () => act(id, { type: 'spendBoon', on, tag, answers }));
  const give = ({ id: allyId, name }: Summary, tagName?: string): ReactNode =>
    buy(`${name}’s ${tagName ?? 'stress'}`, tagName === undefined ? 'stress' : 'tag', allyId + tagName, () =>
      succeeded(help(store, id, { type: 'giveBoon', ally: { id: allyId, name }, tagName, answers })),
    );

  return (
    <div role="group" aria-label="Boons" className="stack gap-1.5">
      <p aria-live="polite" className="font-serif text-lg font-bold">
        {plural(left, 'boon')} to spend
      </p>
      <ButtonRow>
        {character.stress > 0 && own('My stress', 'stress')}
        {character.tags.filter(({ exhausted }) => exhausted).map((tag) => own(`Ready ${nameOf(tag)}`, 'tag', tag.id))}
        {counterFor(character, 'drive') && own('Drive', 'drive')}
        {allies.flatMap((ally) =>
          ally.exhausted ? [ally.stress > 0 && give(ally), ...ally.exhausted.map((tag) => give(ally, tag.name))] : [],
        )}
        {own('The story', 'story')}
      </ButtonRow>
    </div>
  );
}
