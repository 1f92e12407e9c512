import type { ReactNode } from 'react';
import type { Counter, Stat, TagDesign } from '../../../rules/items.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { upTo } from '../../../rules/numbers.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { Star } from '../../controls/Icon.tsx';
import { OptionalStepper, Stepper } from '../../controls/Stepper.tsx';
import { useField } from '../../pieces/context.ts';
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

const COUNTERS: ListKind<Counter> = {
  list: 'counters',
  title: 'Counters',
  hint: 'Name each counter, and give it a maximum if it has one.',
  blank: (id) => ({ id, name: '', max: null, value: 0 }),
  save: (counter) => ({ type: 'saveCounter', counter }),
  edit: (id, changes) => ({ type: 'editCounter', id, changes }),
  control: (counter, change) => (
    <span className="flex flex-wrap items-center gap-2">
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
    </span>
  ),
};

function statKind(list: 'stats' | 'aspects', title: string, hint: string): ListKind<Stat> {
  return {
    list,
    title,
    hint,
    blank: (id) => ({ id, name: '', value: 1 }),
    save: (stat) => ({ type: 'saveStat', list, stat }),
    edit: (id, changes) => ({ type: 'editStat', list, id, changes }),
    control: (stat, change) => (
      <Stepper
        label={nameOf(stat, 'Value')}
        min={0}
        max={LIMITS.stat}
        value={stat.value}
        onChange={(value) => change({ value })}
      />
    ),
  };
}

const STAT_KINDS = {
  stats: statKind(
    'stats',
    'Stats',
    'A new character shares out 5, 4, 4, 3, 3, 3, 2, 2 and 1. Your GM names the ninth stat.',
  ),
  aspects: statKind('aspects', 'Aspects', 'Each point is one d4. Most Aspects are between 0 and 5.'),
};

export function TagsEditor({ adding }: { adding?: boolean }): ReactNode {
  return <ListEditor kind={TAGS} items={useField('tags')} adding={adding} />;
}

export function CountersEditor({ adding }: { adding?: boolean }): ReactNode {
  return <ListEditor kind={COUNTERS} items={useField('counters')} adding={adding} />;
}

export function StatsEditor({ list }: { list: 'stats' | 'aspects' }): ReactNode {
  return <ListEditor kind={STAT_KINDS[list]} items={useField(list)} />;
}
