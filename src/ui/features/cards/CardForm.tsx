import type { ReactNode } from 'react';
import { worksByItself } from '../../../rules/cards.ts';
import { Character } from '../../../rules/character.ts';
import { activeCounters } from '../../../rules/counters.ts';
import { EFFECTS, SOURCES, type CardDesign, type Effect } from '../../../rules/items.ts';
import { effectsUnder } from '../../../rules/library.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { changedFields } from '../../../rules/same.ts';
import { nameOf } from '../../../rules/words.ts';
import { Choice, optionsOf, Switch } from '../../controls/Choice.tsx';
import { TextArea, TextField } from '../../controls/Field.tsx';
import { StepperRow } from '../../controls/Stepper.tsx';

const SOURCE_OPTIONS = SOURCES.map((source) => ({ value: source, label: source }));
const LIMIT_OPTIONS = optionsOf({ none: 'Any time', turn: 'Once per turn', rest: 'Once per rest' });
const EFFECT_OPTIONS = optionsOf<Effect>({
  text: 'Show its text',
  recover: 'Recover stress',
  heal: 'Heal',
  reduce: 'Reduce a hit',
  reroll: 'Reroll',
  boost: 'Boost a teammate',
  avoid: 'Avoid a condition',
  damage: 'Add to an attack',
  unhurt: 'Recover if unhurt',
  passive: 'Always on',
});
const AMOUNT_LABELS: Partial<Record<Effect, string>> = {
  recover: 'Stress recovered',
  unhurt: 'Stress recovered',
  heal: 'HP healed',
  damage: 'Damage added',
  reduce: 'Damage prevented',
  boost: 'Stars or d4s added',
};

type NumberField = { value: number; onChange: (value: number) => void };

interface CardFormProps {
  card: CardDesign;
  /** Without one, the card is for a group, whose rules and counters may differ. */
  holder?: Pick<Character, 'rules' | 'counters'>;
  onChange: (changes: Partial<CardDesign>) => void;
}

export function CardForm({ card, holder, onChange: change }: CardFormProps): ReactNode {
  const effects = holder ? [card.effect, ...effectsUnder(holder.rules)] : [...EFFECTS];
  const counters = holder
    ? activeCounters(holder).map((counter) => ({ value: counter.id, label: nameOf(counter) }))
    : [];
  const pickEffect = (effect: Effect): void => {
    const next = { ...card, effect, amount: card.amount || 1 };
    change(changedFields(card, worksByItself(next) ? { ...next, stressCost: 0, hpCost: 0, limit: 'none' } : next));
  };
  const amountLabel = AMOUNT_LABELS[card.effect];
  const number = (field: 'amount' | 'stressCost' | 'hpCost' | 'boxes' | 'counterBy'): NumberField => ({
    value: card[field] ?? 0,
    onChange: (value) => change({ [field]: value }),
  });
  return (
    <>
      <TextField
        label="Card name"
        data-autofocus={card.name === '' || undefined}
        value={card.name}
        onChange={(name) => change({ name })}
      />
      <TextArea label="Card text" rows={2} value={card.text} onChange={(text) => change({ text })} />
      <Choice label="Source" options={SOURCE_OPTIONS} value={card.source} onChange={(source) => change({ source })} />
      <Choice
        label="What the sheet does"
        options={EFFECT_OPTIONS.filter(({ value }) => effects.includes(value))}
        value={card.effect}
        onChange={pickEffect}
      />
      {amountLabel && <StepperRow label={amountLabel} min={1} max={LIMITS.amount} {...number('amount')} />}
      {!worksByItself(card) && (
        <>
          <Switch
            label="Choose the cost on each use"
            on={card.stressCost === null}
            onChange={(on) => change({ stressCost: on ? null : 1 })}
          />
          {card.stressCost !== null && (
            <StepperRow label="Stress cost" min={0} max={LIMITS.amount} {...number('stressCost')} />
          )}
          {(holder?.rules.hp !== 0 || card.hpCost > 0) && (
            <StepperRow label="HP cost" min={0} max={LIMITS.hp} {...number('hpCost')} />
          )}
          {counters.length > 0 && (
            <Choice
              label="A counter that it changes"
              options={[{ value: null, label: 'None' }, ...counters]}
              value={card.counter ?? null}
              onChange={(counter) => change({ counter, counterBy: card.counterBy ?? -1 })}
            />
          )}
          {card.counter && (
            <StepperRow
              label="Change in the counter"
              hint="Below 0 is a cost"
              min={-LIMITS.tally}
              max={LIMITS.tally}
              {...number('counterBy')}
            />
          )}
          <Choice
            label="How often"
            options={LIMIT_OPTIONS}
            value={card.limit}
            onChange={(limit) => change({ limit })}
          />
        </>
      )}
      <StepperRow
        label="Extra stress boxes"
        hint="While the card is held"
        min={1 - LIMITS.boxes}
        max={LIMITS.boxes - 1}
        {...number('boxes')}
      />
    </>
  );
}
