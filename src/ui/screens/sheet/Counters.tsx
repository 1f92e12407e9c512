import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { activeCounters } from '../../../rules/counters.ts';
import type { Counter } from '../../../rules/items.ts';
import { withMinus } from '../../../rules/notation.ts';
import { nameOf } from '../../../rules/words.ts';
import { IconButton } from '../../controls/Button.tsx';
import { Pips } from '../../controls/Icon.tsx';
import { useCharacter, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { act } from '../../pieces/play.tsx';
import { ItemGroup } from './Tile.tsx';

const MOST_PIPS = 6;

function CounterTile({ counter }: { counter: Counter }): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const name = nameOf(counter);
  const { value, max } = counter;
  const hasPips = max !== null && max <= MOST_PIPS && value >= 0;
  const step = (by: number, icon: 'plus' | 'minus'): ReactNode =>
    !readOnly && (
      <IconButton
        icon={icon}
        label={`${name}: ${icon} 1`}
        look="quiet"
        onClick={() => act(id, { type: 'count', counter: counter.id, by })}
      />
    );
  return (
    <div className="flex flex-wrap items-center rounded-xl boxed pl-3">
      <span className="grow pr-1 leading-tight">{name}</span>
      {step(-1, 'minus')}
      <button
        type="button"
        disabled={readOnly}
        className="min-h-11 min-w-11 shrink-0 rounded-lg px-1 text-soft"
        onClick={() => openFor(id, 'CounterAmount', { counter })}
      >
        <span className="sr-only">{name}: </span>
        <span className={hasPips ? 'sr-only' : ''}>
          <b className="text-lg text-ink">{withMinus(value)}</b>
          {max !== null && ` / ${max}`}
        </span>
        {hasPips && <Pips filled={value} of={max} />}
      </button>
      {step(1, 'plus')}
    </div>
  );
}

export function Counters(): ReactNode {
  const counters = useCharacter(useShallow(activeCounters));
  return (
    <ItemGroup label="Counters" className="flex flex-wrap gap-1.5">
      {counters.length > 0 && counters.map((counter) => <CounterTile key={counter.id} counter={counter} />)}
    </ItemGroup>
  );
}
