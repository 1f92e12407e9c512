import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { activeCounters } from '../../../rules/counters.ts';
import { diceOf } from '../../../rules/dice/dice.ts';
import type { DiceKind } from '../../../rules/dice/kind.ts';
import { byId, Weapon, WEAPON_DICE, type Counter, type Stat, type TagDesign } from '../../../rules/items.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { upTo } from '../../../rules/numbers.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { optionsOf, Select } from '../../controls/Choice.tsx';
import { Star } from '../../controls/Icon.tsx';
import { OptionalStepper, Stepper } from '../../controls/Stepper.tsx';
import { useCharacter, useField } from '../../pieces/context.ts';
import { ListEditor, type ListKind } from './ListEditor.tsx';

function StarPicker({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (stars: number) => void;
}): ReactNode {
  return (
    <span role="group" aria-label={label} className="flex flex-wrap">
      {upTo(LIMITS.stars).map((stars) => (
        <button
          key={stars}
          type="button"
          aria-label={plural(stars, 'star')}
          aria-pressed={stars === value}
          className="grid size-11 place-items-center rounded-xl text-[1.75rem]"
          onClick={() => onChange(stars)}
        >
          <Star className={stars <= value ? 'text-gold' : 'scale-50 text-edge'} />
        </button>
      ))}
    </span>
  );
}

const TAGS: ListKind<TagDesign> = {
  list: 'tags',
  title: 'Tags',
  hint: `Name each trait, and give it 1 to ${LIMITS.stars} stars.`,
  blank: (id) => ({ id, name: '', stars: 1 }),
  save: (tag) => ({ type: 'saveTag', tag }),
  edit: (id, changes) => ({ type: 'editTag', id, changes }),
  control: (tag, change) => (
    <StarPicker
      label={`Stars of ${nameOf(tag, 'this tag')}`}
      value={tag.stars}
      onChange={(stars) => change({ stars })}
    />
  ),
};

const RESETS = optionsOf({
  never: 'Never resets',
  turn: 'Each turn, back to',
  fight: 'Each fight, back to',
  rest: 'Each rest, back to',
});

const COUNTERS: ListKind<Counter> = {
  list: 'counters',
  title: 'Counters',
  hint: 'Name each counter. It can have a maximum, and return to a number each turn, fight or rest.',
  blank: (id) => ({ id, name: '', max: null, value: 0 }),
  save: (counter) => ({ type: 'saveCounter', counter }),
  edit: (id, changes) => ({ type: 'editCounter', id, changes }),
  control: (counter, change) => (
    <span className="flex max-w-full flex-wrap items-center gap-2">
      <span aria-hidden className="pl-1 text-soft">
        Max
      </span>
      <OptionalStepper
        label={`Maximum of ${nameOf(counter, 'this counter')}`}
        min={1}
        max={LIMITS.tally}
        start={Math.max(1, counter.value)}
        value={counter.max}
        onChange={(max) => change({ max })}
      />
      <Select
        label={`When ${nameOf(counter, 'this counter')} resets`}
        options={RESETS}
        value={counter.resets ?? 'never'}
        onChange={(resets) => change({ resets })}
      />
      {(counter.resets ?? 'never') !== 'never' && (
        <Stepper
          label={`${nameOf(counter, 'This counter')} returns to`}
          min={-LIMITS.amount}
          max={LIMITS.tally}
          value={counter.resetTo ?? 0}
          onChange={(resetTo) => change({ resetTo })}
        />
      )}
    </span>
  ),
};

function weaponKind(aspects: Stat[]): ListKind<Weapon> {
  const aspectOptions = aspects.map((aspect) => ({ value: aspect.id, label: nameOf(aspect) }));
  const dice = WEAPON_DICE.map((value) => ({ value, label: `d${value}` }));
  return {
    list: 'weapons',
    title: 'Weapons',
    hint: 'An attack rolls the Aspect’s pool and the weapon’s die, and then adds its Load.',
    blank: (id) => ({ id, name: '', aspect: (byId(aspects, 'control') ?? aspects[0])?.id ?? '', die: 6, load: 1 }),
    save: (weapon) => ({ type: 'saveWeapon', weapon }),
    edit: (id, changes) => ({ type: 'editWeapon', id, changes }),
    control: (weapon, change) => (
      <span className="flex max-w-full flex-wrap items-center gap-2">
        <Select
          label={`Aspect of ${nameOf(weapon, 'this weapon')}`}
          options={aspectOptions}
          value={weapon.aspect}
          onChange={(aspect) => change({ aspect })}
        />
        <Select
          label={`Die of ${nameOf(weapon, 'this weapon')}`}
          options={dice}
          value={weapon.die}
          onChange={(die) => change({ die })}
        />
        <span aria-hidden className="pl-1 text-soft">
          Load
        </span>
        <Stepper
          label={`Load of ${nameOf(weapon, 'this weapon')}`}
          min={0}
          max={LIMITS.stat}
          value={weapon.load}
          onChange={(load) => change({ load })}
        />
      </span>
    ),
  };
}

function statKind({ statList: list, words, hasEffort, startingStats }: DiceKind, held: Stat[]): ListKind<Stat> {
  const attributes = [...new Set([...startingStats, ...held].flatMap(({ attribute }) => attribute ?? []))].map(
    (value) => ({ value, label: value }),
  );
  return {
    list,
    title: words.stats,
    hint: words.statsHint,
    blank: (id) => ({ id, name: '', value: 1 }),
    save: (stat) => ({ type: 'saveStat', list, stat }),
    edit: (id, changes) => ({ type: 'editStat', list, id, changes }),
    control: (stat, change) => (
      <span className="flex max-w-full flex-wrap items-center gap-2">
        {hasEffort && (
          <Select
            label={`Attribute of ${nameOf(stat, 'this action')}`}
            options={attributes}
            value={stat.attribute}
            onChange={(attribute) => change({ attribute })}
          />
        )}
        <Stepper
          label={nameOf(stat, 'Value')}
          min={0}
          max={hasEffort ? LIMITS.rating : LIMITS.stat}
          value={stat.value}
          onChange={(value) => change({ value })}
        />
      </span>
    ),
  };
}

export function WeaponsEditor({ adding }: { adding?: boolean }): ReactNode {
  return <ListEditor kind={weaponKind(useField('aspects'))} items={useField('weapons')} adding={adding} />;
}

export function TagsEditor({ adding }: { adding?: boolean }): ReactNode {
  return <ListEditor kind={TAGS} items={useField('tags')} adding={adding} />;
}

export function CountersEditor({ adding }: { adding?: boolean }): ReactNode {
  return <ListEditor kind={COUNTERS} items={useCharacter(useShallow(activeCounters))} adding={adding} />;
}

export function StatsEditor({ adding }: { adding?: boolean }): ReactNode {
  const dice = diceOf(useField('rules'));
  const stats = useField(dice.statList);
  return <ListEditor kind={statKind(dice, stats)} items={stats} adding={adding} />;
}
