import type { ReactNode } from 'react';
import { CAMPAIGN_LIMITS, Clock, ClockDesign, TENSION } from '../../../rules/campaign/campaign.ts';
import { byId } from '../../../rules/items.ts';
import { upTo } from '../../../rules/numbers.ts';
import { isSameName } from '../../../rules/words.ts';
import { ensureCampaign } from '../../../store/campaign.ts';
import { randomId } from '../../../store/random.ts';
import { store } from '../../../store/store.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice, Switch } from '../../controls/Choice.tsx';
import { Dialog, Done, Submit } from '../../controls/Dialog.tsx';
import { FieldError, TextField } from '../../controls/Field.tsx';
import { closeDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { gmAct, useCampaign, useGameRules } from '../../pieces/campaign.ts';
import { useDraftFields } from '../../pieces/useDraft.ts';
import { useQuestion } from '../../pieces/useQuestion.ts';
import { useUnsent } from '../../pieces/useUnsent.ts';
import { useSceneInView } from './preparing.ts';

const SIZES = [
  ...upTo(CAMPAIGN_LIMITS.segments, 2).map((value) => ({ value, label: String(value) })),
  { value: null, label: 'A pool' },
];

function ClockFields({
  clock,
  scene,
  onChange,
}: {
  clock: ClockDesign;
  scene: string;
  onChange: (changes: Partial<ClockDesign>) => void;
}): ReactNode {
  return (
    <>
      <TextField
        label="Clock’s name"
        data-autofocus={clock.name === '' || undefined}
        value={clock.name}
        onChange={(name) => onChange({ name })}
      />
      <Choice label="Segments" options={SIZES} value={clock.segments} onChange={(segments) => onChange({ segments })} />
      <Switch
        label="In every scene"
        on={clock.scene === null}
        onChange={(on) => onChange({ scene: on ? null : scene })}
      />
      <Hint>A pool counts with no end. Tap either to add 1. Each is hidden until you tap its eye.</Hint>
    </>
  );
}

export function NewClock(): ReactNode {
  const { id: scene } = useSceneInView();
  const [clock, setClock] = useUnsent<ClockDesign>('party', 'clock', ClockDesign, {
    id: '',
    scene,
    name: '',
    segments: 6,
  });
  const hasTension = useCampaign(({ clocks }) => byId(clocks, TENSION.id) !== undefined);
  const add = (made: ClockDesign): void => {
    if (gmAct({ type: 'addClock', clock: made })) closeDialog();
  };
  // Banes buy Tension, so a pool of that name must be the one that they go to.
  const isTension = !hasTension && clock.segments === null && isSameName(clock.name, TENSION.name);
  const actions = (
    <>
      {useGameRules().tags && !hasTension && <Button onClick={() => add(TENSION)}>Add Tension</Button>}
      <Submit onClick={() => add({ ...clock, id: isTension ? TENSION.id : randomId() })}>
        Add the {clock.segments === null ? 'pool' : 'clock'}
      </Submit>
    </>
  );
  return (
    <Dialog title="A clock or pool" actions={actions}>
      <ClockFields clock={clock} scene={scene} onChange={(changes) => setClock({ ...clock, ...changes })} />
    </Dialog>
  );
}

function Form({ clock }: { clock: Clock }): ReactNode {
  const { id } = clock;
  const draft = useDraftFields<ClockDesign>(ensureCampaign(store), clock, (changes) => ({
    type: 'editClock',
    id,
    changes,
  }));
  const actions = (
    <>
      <FieldError error={draft.error} />
      <Button className="sm:mr-auto" onClick={() => gmAct({ type: 'discard', list: 'clocks', id })}>
        Remove it
      </Button>
      <Done />
    </>
  );
  return (
    <Dialog title="Clock or pool" actions={actions}>
      <ClockFields clock={draft.value} scene={useSceneInView().id} onChange={draft.change} />
    </Dialog>
  );
}

export function ClockEditor({ id }: { id: string }): ReactNode {
  const clock = useCampaign(({ clocks }) => byId(clocks, id));
  useQuestion(clock?.id);
  return clock && <Form clock={clock} />;
}
