import type { ReactNode } from 'react';
import { store } from '../../../store/store.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog, Submit } from '../../controls/Dialog.tsx';
import { TextField } from '../../controls/Field.tsx';
import { closeDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { useQuestion } from '../../pieces/useQuestion.ts';
import { useUnsentText } from '../../pieces/useUnsent.ts';
import { useName, useRequest, useSheetId } from '../../pieces/context.ts';
import { act, actAndClose } from '../../pieces/play.tsx';
import { ActButton } from '../../pieces/ActButton.tsx';

function Offering({ name }: { name: string }): ReactNode {
  const id = useSheetId();
  const [task, setTask] = useUnsentText(id, 'lastTask');
  const offer = (): void => {
    // At a table the answer comes from the GM's own screen.
    if (act(id, { type: 'offerLastTask', task }) && store.authorFor(id)?.role === 'player') closeDialog();
  };
  const actions = <Submit onClick={offer}>Ask the GM</Submit>;
  return (
    <Dialog title="One last task" actions={actions}>
      <p>
        Choose one last thing for {name} to do. If the GM approves, it succeeds with no roll, and {name} dies.
      </p>
      <TextField label="The last task (optional)" value={task} onChange={setTask} />
    </Dialog>
  );
}

export function LastTask(): ReactNode {
  const id = useSheetId();
  const name = useName('the character');
  const request = useRequest('lastTask');
  const waits = store.authorFor(id)?.role === 'player';
  useQuestion(request?.id);
  if (!request) return <Offering name={name} />;
  const { id: answers, task } = request;
  const actions = waits ? (
    <ActButton action={{ type: 'withdrawLastTask', answers }}>Withdraw</ActButton>
  ) : (
    <>
      <ActButton action={{ type: 'answerLastTask', approved: false, answers }}>The GM refuses</ActButton>
      <Button look="grave" onClick={() => actAndClose(id, { type: 'answerLastTask', approved: true, answers })}>
        The GM approves
      </Button>
    </>
  );
  return (
    <Dialog title={waits ? 'Waiting for the GM' : 'Does the GM approve?'} actions={actions}>
      <p className="font-serif text-xl italic">{task ? `“${task}”` : 'A last task, told at the table.'}</p>
      <Hint>If the GM approves, the task succeeds and {name} dies. A refusal changes nothing.</Hint>
    </Dialog>
  );
}
