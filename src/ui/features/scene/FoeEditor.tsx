import { useState, type ReactNode } from 'react';
import { Foe, foesIn } from '../../../rules/campaign/campaign.ts';
import { duplicateOf } from '../../../rules/campaign/foes.ts';
import { hasDifficulties } from '../../../rules/dice/dice.ts';
import { byId } from '../../../rules/items.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { campaignIn, ensureCampaign } from '../../../store/campaign.ts';
import { randomId } from '../../../store/random.ts';
import { store } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Chip, Choice, optionsOf } from '../../controls/Choice.tsx';
import { Dialog, Done } from '../../controls/Dialog.tsx';
import { FieldError, TextArea, TextField, TextInput } from '../../controls/Field.tsx';
import { closeDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { OptionalStepperRow, StepperRow } from '../../controls/Stepper.tsx';
import { gmAct, useCampaign, useGameRules } from '../../pieces/campaign.ts';
import { useDraftFields } from '../../pieces/useDraft.ts';
import { useQuestion } from '../../pieces/useQuestion.ts';
import { COMMON_CONDITIONS } from '../play/NewCondition.tsx';

const TRACKS = optionsOf({ stress: 'Stress boxes', hp: 'HP' });

function Conditions({ foe: { id, conditions = [] } }: { foe: Foe }): ReactNode {
  const [typed, setTyped] = useState('');
  const set = (name: string, on: boolean): boolean => gmAct({ type: 'setFoeCondition', id, name, on });
  return (
    <ButtonRow role="group" aria-label="Conditions">
      {[...new Set([...COMMON_CONDITIONS, ...conditions])].map((name) => (
        <Chip key={name} chosen={conditions.includes(name)} onClick={() => set(name, !conditions.includes(name))}>
          {name}
        </Chip>
      ))}
      <TextInput
        label="Another condition"
        placeholder="Another, then Enter"
        className="grow basis-32"
        value={typed}
        onChange={setTyped}
        onEnter={() => set(typed, true) && setTyped('')}
      />
    </ButtonRow>
  );
}

function Form({ foe }: { foe: Foe }): ReactNode {
  const { id } = foe;
  const { value, error, change, commit } = useDraftFields(ensureCampaign(store), foe, (changes) => ({
    type: 'editFoe',
    id,
    changes,
  }));
  const isHp = value.track === 'hp';
  function duplicate(): void {
    commit();
    const others = foesIn(campaignIn(store.state.getState()), foe.scene);
    if (gmAct({ type: 'addFoe', foe: duplicateOf(byId(others, id) ?? foe, others, randomId()) })) closeDialog();
  }
  const actions = (
    <>
      <FieldError error={error} />
      <Button className="sm:mr-auto" onClick={() => gmAct({ type: 'discard', list: 'foes', id })}>
        Remove foe
      </Button>
      <Button onClick={duplicate}>Duplicate</Button>
      <Done />
    </>
  );
  return (
    <Dialog title="Foe" actions={actions}>
      <TextField label="Called" value={value.name} onChange={(name) => change({ name })} />
      <Choice label="Track" options={TRACKS} value={value.track} onChange={(track) => change({ track })} />
      <StepperRow
        label={isHp ? 'Maximum HP' : 'Boxes'}
        min={1}
        max={LIMITS.hp}
        value={value.size}
        onChange={(size) => change({ size })}
      />
      {hasDifficulties(useGameRules()) && (
        <StepperRow
          label={isHp ? 'Evasion' : 'Difficulty'}
          hint="Rolls aimed at it are judged against this"
          min={1}
          max={LIMITS.amount}
          value={value.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
      )}
      {isHp && (
        <OptionalStepperRow
          label="Serious threshold"
          min={1}
          max={LIMITS.amount}
          start={6}
          value={value.threshold ?? null}
          onChange={(threshold) => change({ threshold })}
        />
      )}
      <Conditions foe={foe} />
      <TextArea label="Note" rows={3} value={value.note ?? ''} onChange={(note) => change({ note })} />
      <Hint>Once it is shown, players learn its name and how it is doing. The rest stays with you.</Hint>
    </Dialog>
  );
}

export function FoeEditor({ id }: { id: string }): ReactNode {
  const foe = useCampaign(({ foes }) => byId(foes, id));
  useQuestion(foe?.id);
  return foe && <Form foe={foe} />;
}
