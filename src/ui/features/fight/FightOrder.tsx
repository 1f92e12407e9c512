import { useState, type ReactNode } from 'react';
import { Call } from '../../../rules/campaign/campaign.ts';
import { inOrder } from '../../../rules/campaign/fight.ts';
import { beginFight, campaignIn, endCall, endFight, fightersIn } from '../../../store/campaign.ts';
import { partyOf } from '../../../store/party.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog, Done, Submit } from '../../controls/Dialog.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { Reorder } from '../../controls/Reorder.tsx';
import { Hint } from '../../controls/Section.tsx';
import { gmAct } from '../../pieces/campaign.ts';

/** Sets the order of a new fight, perhaps from a called check, or changes that of the present one. */
export function FightOrder({ start, call }: { start: string[]; call?: Call }): ReactNode {
  const state = useCharacterStore();
  const fight = call ? null : campaignIn(state).fight;
  const [chosen, setChosen] = useState(start);
  const fighters = inOrder(fightersIn(state), fight?.order ?? chosen);
  const order = fighters.map(({ id }) => id);
  const totalOf = (origin: string): number | undefined => {
    const answer = partyOf(state).find(({ character }) => character.origin === origin)?.character.lastAnswer;
    return answer?.call === call?.id ? answer?.total : undefined;
  };
  function move(id: string, to: number): void {
    const next = order.filter((other) => other !== id).toSpliced(to, 0, id);
    if (fight) gmAct({ type: 'setOrder', order: next });
    else setChosen(next);
  }
  function begin(): void {
    if (call) endCall(store, call.id);
    if (succeeded(beginFight(store, order))) closeDialog();
  }
  const actions = fight ? (
    <>
      <Button look="ember" className="sm:mr-auto" onClick={() => succeeded(endFight(store, fight.id)) && closeDialog()}>
        End the fight
      </Button>
      <Done />
    </>
  ) : (
    <Submit onClick={begin}>Start the fight</Submit>
  );
  const entries = fighters.map(({ id, name, foe }, index) => ({
    id,
    name: `${index + 1}. ${name}`,
    aside: <b className="shrink-0 px-3 text-sm text-soft">{foe ? (foe.shown ? 'foe' : 'hidden') : totalOf(id)}</b>,
  }));
  return (
    <Dialog title="Turn order" actions={actions}>
      <Hint>Drag a grip to move someone. Hidden foes take their turns, and players see only “the GM’s turn”.</Hint>
      <Reorder entries={entries} onMove={move} />
    </Dialog>
  );
}
