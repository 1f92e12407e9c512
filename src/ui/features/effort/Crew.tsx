import type { ReactNode } from 'react';
import { Summary } from '../../../journal/summary.ts';
import { latestRequest } from '../../../rules/requests.ts';
import { isFinished } from '../../../rules/status.ts';
import { bestInWords, groupMemberOf, hasRolledIn } from '../../../rules/teamwork.ts';

import { help } from '../../../store/gestures.ts';
import { store } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { holdOffTaps } from '../../controls/tapGuard.ts';
import { useCharacter, useField, useSheetId } from '../../pieces/context.ts';
import { openAbout, type RollSubject } from '../../pieces/dialogs.tsx';
import { act, warnOfTrauma } from '../../pieces/play.tsx';
import { useTeammates } from '../../pieces/teammates.ts';

type OnRoll = { onRoll: (subject: RollSubject) => void };

function Assist(): ReactNode {
  const id = useSheetId();
  const teammates = useTeammates(id).filter(({ teamwork, inParty }) => teamwork && inParty);
  function pay(ally?: Summary): void {
    const change = { type: 'assist', ally: ally && { id: ally.id, name: ally.name } } as const;
    warnOfTrauma(id, change, 'Assisting', () => succeeded(help(store, id, change)) && closeDialog());
  }
  return (
    <Dialog title="Assist a teammate" actions={<Button onClick={() => pay()}>Someone who isn’t in Brink</Button>}>
      <Hint>You take 1 stress, and their next action gains a die.</Hint>
      <ButtonRow>
        {teammates.map((ally) => (
          <Button key={ally.id} look="solid" onClick={() => pay(ally)}>
            Assist {ally.name}
          </Button>
        ))}
      </ButtonRow>
    </Dialog>
  );
}

/** Stress spent on others, and the vice that clears it. */
export function Crew({ onRoll }: OnRoll): ReactNode {
  const id = useSheetId();
  const { vice } = useField('rules');
  const hasTrauma = useField('traumas').length > 0;
  const goWithout = { type: 'goWithout' } as const;
  return (
    <>
      <Button onClick={() => openAbout(id, <Assist />)}>Assist…</Button>
      {vice && <Button onClick={() => onRoll({ purpose: 'vice' })}>Indulge vice</Button>}
      {vice && (
        <Button
          look={hasTrauma ? 'plain' : 'barred'}
          data-one-tap
          onClick={() => warnOfTrauma(id, goWithout, 'Going without', () => act(id, goWithout))}
        >
          Go without
        </Button>
      )}
    </>
  );
}

/** The group action that this character leads, and those that they can still join. */
export function CrewOffers({ onRoll }: OnRoll): ReactNode {
  const id = useSheetId();
  const character = useCharacter();
  const own = latestRequest(character, 'group');
  const me = groupMemberOf(character);
  const joinable = useTeammates(id).filter(({ teamwork }) => teamwork?.leads && !hasRolledIn(teamwork.leads, me));
  if (isFinished(character)) return null;
  return (
    <>
      {joinable.map(({ id: leader, name, teamwork }) => (
        <Button key={leader} ref={holdOffTaps} look="ember" onClick={() => onRoll({ leader })}>
          Join {name}’s {teamwork?.leads?.stat}
        </Button>
      ))}
      {own && !hasRolledIn(own, me) && (
        <Button look="ember" onClick={() => onRoll({ leader: id })}>
          My {own.stat} for the group
        </Button>
      )}
      {own && (
        <Button
          look="ember"
          data-meaning="end the group"
          onClick={() => act(id, { type: 'endGroup', answers: own.id })}
        >
          End the group action ({bestInWords(own)})
        </Button>
      )}
    </>
  );
}
