import type { ReactNode } from 'react';
import type { Counter } from '../../../rules/items.ts';
import { nameOf } from '../../../rules/words.ts';
import { IconButton } from '../../controls/Button.tsx';
import { Hint, Section } from '../../controls/Section.tsx';
import { useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { act } from '../../pieces/play.tsx';
import { ListButtons } from './Tile.tsx';

function CounterTile({ counter }: { counter: Counter }): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const name = nameOf(counter);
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
    <div className="flex items-center rounded-xl border border-line bg-card py-0.5 pl-3">
      <span className="grow leading-tight">{name}</span>
      {step(-1, 'minus')}
      <button
        type="button"
        disabled={readOnly}
        className="min-h-11 min-w-11 shrink-0 rounded-lg px-1 text-soft"
        onClick={() => openFor(id, 'CounterAmount', { counter })}
      >
        <span className="sr-only">{name}: </span>
        <b className="text-lg text-ink">{counter.value}</b>
        {counter.max !== null && ` / ${counter.max}`}
      </button>
      {step(1, 'plus')}
    </div>
  );
}

export function Counters(): ReactNode {
  const counters = useField('counters');
  const aside = <ListButtons editor="CountersEditor" noun="counter" count={counters.length} />;
  return (
    <Section title="Counters" aside={aside}>
      {counters.length === 0 && <Hint>Drive, Action Load, coins: anything that goes up and down.</Hint>}
      <div className="tiles-60 gap-2">
        {counters.map((counter) => (
          <CounterTile key={counter.id} counter={counter} />
        ))}
      </div>
    </Section>
  );
}
