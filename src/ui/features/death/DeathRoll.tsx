import { type ReactNode, useState } from 'react';
import { counts } from '../../../journal/entry.ts';
import { upTo } from '../../../rules/numbers.ts';
import { usePreferences } from '../../../store/preferences.ts';
import { rollDie } from '../../../store/random.ts';
import { store } from '../../../store/store.ts';
import { playerIsLive, useTable } from '../../../store/tableState.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog, Done } from '../../controls/Dialog.tsx';
import { closeDialog } from '../../controls/overlay.ts';
import { useName, useRequest, useSheet, useSheetId } from '../../pieces/context.ts';
import { act } from '../../pieces/play.tsx';
import { ActButton } from '../../pieces/ActButton.tsx';
import { useQuestion } from '../../pieces/useQuestion.ts';

const STAKES = 'On a d20, 1 is death and 20 recovers 1 stress and ends being out. Anything else leaves them out.';

function Calling({ name }: { name: string }): ReactNode {
  const id = useSheetId();
  const role = store.authorFor(id)?.role;
  const call = (
    <Button look="solid" onClick={() => act(id, { type: 'callDeathRoll' }) && role === 'gm' && closeDialog()}>
      The GM calls for it
    </Button>
  );
  return (
    <Dialog title="A death roll?" actions={role === 'player' ? <Done /> : call}>
      <p>
        {name} is out. The GM may call for a death roll, and the player may say no. {STAKES}
      </p>
    </Dialog>
  );
}

function Consenting({
  name,
  answers,
  onRoll,
}: {
  name: string;
  answers: string;
  onRoll: (die: number) => void;
}): ReactNode {
  const [real, setReal] = useState(false);
  const prefersReal = usePreferences((preferences) => preferences.realDice);
  if (real) {
    return (
      <Dialog key="real" title="What did the d20 show?" actions={null}>
        <div className="grid grid-cols-5 gap-1.5 narrow:grid-cols-4">
          {upTo(20).map((die) => (
            <Button key={die} look={die === 1 || die === 20 ? 'ember' : 'plain'} onClick={() => onRoll(die)}>
              {die}
            </Button>
          ))}
        </div>
      </Dialog>
    );
  }
  const actions = (
    <>
      <ActButton action={{ type: 'declineDeathRoll', answers }}>Decline</ActButton>
      <Button look={prefersReal ? 'grave' : 'ember'} onClick={() => setReal(true)}>
        Consent, with a real d20
      </Button>
      <Button look={prefersReal ? 'ember' : 'grave'} onClick={() => onRoll(rollDie(20))}>
        Consent and roll
      </Button>
    </>
  );
  return (
    <Dialog title="Does the player consent?" actions={actions}>
      <p>
        The GM has called for a death roll for {name}. {STAKES}
      </p>
    </Dialog>
  );
}

export function fate(name: string, die: number): string {
  if (die === 1) return `${name} dies.`;
  return die === 20 ? `${name} gets back up.` : `${name} lives, but is still out.`;
}

export function DeathRoll(): ReactNode {
  const id = useSheetId();
  const name = useName('This character');
  const call = useRequest('deathRoll')?.id;
  const awaitsPlayer = useTable((table) => store.authorFor(id)?.role === 'gm' && playerIsLive(table, id));
  // The call is remembered, so that its roll shows here whichever device made it.
  const [asked, setAsked] = useState(call);
  if (call !== undefined && call !== asked) setAsked(call);
  const die = useSheet(({ journal }) => {
    const action = journal.lines.findLast((line) => counts(line) && line.action.type === 'rollForDeath')?.action;
    return action?.type === 'rollForDeath' && action.answers === asked && call === undefined ? action.die : undefined;
  });
  useQuestion(die === undefined ? call : asked);
  if (die !== undefined) {
    return (
      <Dialog title="The death roll">
        <p role="status" className="text-center font-serif text-2xl text-balance">
          <b className="block text-7xl text-ember">{die}</b> {fate(name, die)}
        </p>
      </Dialog>
    );
  }
  if (call === undefined) return <Calling name={name} />;
  if (awaitsPlayer) {
    return (
      <Dialog title="Waiting for the player">
        <p>The player consents or declines on their own device. If it goes away, you can answer for them here.</p>
      </Dialog>
    );
  }
  return (
    <Consenting
      name={name}
      answers={call}
      onRoll={(face) => act(id, { type: 'rollForDeath', die: face, answers: call })}
    />
  );
}
