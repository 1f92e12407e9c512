import type { ReactNode } from 'react';
import { diceOf } from '../../../rules/dice/dice.ts';
import { signed } from '../../../rules/notation.ts';
import { nameOf } from '../../../rules/words.ts';
import { useField, useSheetId } from '../../pieces/context.ts';
import { LaterPart } from '../../pieces/dialogs.tsx';
import { openRoller, useMode } from './mode.ts';
import { ItemGroup, Tile } from './Tile.tsx';

export function Stats(): ReactNode {
  const id = useSheetId();
  const { statList, words, hasEffort } = diceOf(useField('rules'));
  const stats = useField(statList);
  const boost = useField('boost');
  const rolling = useMode(({ mode }) => (mode.kind === 'roll' ? mode.subject.stat : undefined));
  if (hasEffort) return <LaterPart name="Actions" rolling={rolling} onRoll={(subject) => openRoller(id, subject)} />;
  return (
    <ItemGroup label={words.stats} className="tiles-27 gap-x-3 sm:tiles-32 sm:gap-x-4">
      {stats.map((stat) => (
        <Tile
          key={stat.id}
          aria-label={`Roll ${nameOf(stat)} ${words.spokenScore(stat.value)}`}
          className={`border-b px-0.5 max-sm:gap-x-0.5 max-sm:text-sm ${stat.id === rolling ? 'border-(--own) font-bold shadow-[0_2px_var(--own)]' : 'border-edge/50'}`}
          onClick={() => openRoller(id, { stat: stat.id })}
        >
          {nameOf(stat)} <b className="shrink-0 text-gold">{words.score(stat.value)}</b>
        </Tile>
      ))}
      {boost > 0 && (
        <p className="col-span-full pt-1 font-semibold text-ember">Boost {signed(boost)} on the next roll</p>
      )}
    </ItemGroup>
  );
}
