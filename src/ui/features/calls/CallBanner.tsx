import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { callInWords } from '../../../rules/calls.ts';
import { Call } from '../../../rules/campaign/campaign.ts';
import { orderFrom } from '../../../rules/campaign/fight.ts';
import { PARTIAL } from '../../../rules/dice/check.ts';
import { requestNamed } from '../../../rules/requests.ts';
import { inAList, nameOf } from '../../../rules/words.ts';
import { endCall, openCall } from '../../../store/campaign.ts';
import { partyOf } from '../../../store/party.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { Button } from '../../controls/Button.tsx';
import { openDialog, succeeded } from '../../controls/overlay.ts';
import { useCampaign } from '../../pieces/campaign.ts';
import { FightOrder } from '../fight/FightOrder.tsx';

function Progress({ call }: { call: Call }): ReactNode {
  const called = useCharacterStore(
    useShallow((state) => partyOf(state).filter(({ character }) => call.who.includes(character.origin))),
  );
  const setsOrder = useCampaign(({ fight }) => call.stake === null && (call.difficulty === null || !fight));
  const characters = called.map(({ character }) => character);
  const waiting = called.filter(({ character }) => requestNamed(character, 'call', call.id));
  const outcomes = characters.flatMap(({ lastAnswer }) =>
    lastAnswer?.call === call.id ? (lastAnswer.outcome ?? 0) : [],
  );
  const counts = {
    passed: outcomes.filter((outcome) => outcome > PARTIAL).length,
    partial: outcomes.filter((outcome) => outcome === PARTIAL).length,
    failed: outcomes.filter((outcome) => outcome < 0).length,
    rolled: outcomes.filter((outcome) => outcome === 0).length,
  };
  const progress = [
    ...Object.entries(counts).map(([word, count]) => count > 0 && `${count} ${word}`),
    waiting.length > 0 && `waiting for ${inAList(waiting.map(({ character }) => nameOf(character)))}`,
  ];
  return (
    <section
      aria-label="Called check"
      className="flex flex-wrap items-center justify-end gap-1.5 rounded-2xl border border-gold bg-card p-1 pl-3 *:[button]:min-h-11!"
    >
      <p className="stack min-w-0 grow basis-48 leading-tight">
        <b>
          {callInWords(call)}
          {call.hidden && ' (hidden)'}
        </b>{' '}
        <span role="status" className="truncate text-sm text-soft">
          {progress.filter(Boolean).join(' · ')}
        </span>
      </p>
      {setsOrder && outcomes.length > 0 && (
        <Button onClick={() => openDialog(<FightOrder call={call} start={orderFrom(call, characters)} />)}>
          Fight in this order
        </Button>
      )}
      <Button aria-label="End the call" onClick={() => succeeded(endCall(store, call.id))}>
        End
      </Button>
    </section>
  );
}

/** The check that the GM has called, and how it is going. */
export function CallBanner(): ReactNode {
  const call = useCampaign(openCall);
  return call && <Progress call={call} />;
}
