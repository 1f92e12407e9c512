import { memo, type ReactNode } from 'react';
import { Foe } from '../../../rules/campaign/campaign.ts';
import { isBeaten, stateOf } from '../../../rules/campaign/foes.ts';
import { hasDifficulties } from '../../../rules/dice/dice.ts';
import { upTo } from '../../../rules/numbers.ts';
import { RuleSet } from '../../../rules/ruleSet.ts';
import { nameOf } from '../../../rules/words.ts';
import { IconButton } from '../../controls/Button.tsx';
import { Heart } from '../../controls/Icon.tsx';
import { gmAct, useGameRules } from '../../pieces/campaign.ts';
import { Beads } from '../../pieces/Companion.tsx';
import { ShowSwitch } from './ShowSwitch.tsx';

/** More than this don't fit one line at a size that a finger can tap. */
const MOST_TAPPABLE = 5;
const MOST_BEADS = 20;

function Marks({ foe }: { foe: Foe }): ReactNode {
  const { id, size, lost } = foe;
  const isHp = foe.track === 'hp';
  const mark = (by: number): boolean => gmAct({ type: 'markFoe', id, by });
  if (size > MOST_TAPPABLE) {
    const step = (icon: 'plus' | 'minus', by: number): ReactNode => (
      <IconButton
        icon={icon}
        className="min-h-11!"
        label={`${nameOf(foe)}: ${icon} 1 ${isHp ? 'HP' : 'stress'}`}
        onClick={() => mark(isHp ? -by : by)}
      />
    );
    return (
      <div className="flex items-center gap-1.5">
        {step('minus', -1)}
        <span className="grid w-27 justify-items-center text-sm leading-tight font-semibold">
          {isHp ? `HP ${size - lost}` : `Stress ${lost}`} of {size}
          {size <= MOST_BEADS && (
            <Beads
              marked={isHp ? size - lost : lost}
              of={size}
              className={`text-[0.625rem] ${isHp ? '[--color-ember:var(--color-life)]' : ''}`}
            />
          )}
        </span>
        {step('plus', 1)}
      </div>
    );
  }
  const level = isHp ? size - lost : lost;
  return (
    <div className="flex flex-wrap text-life [--bubble-text:0.9375rem]">
      {upTo(size).map((box) => {
        const change = (box === level ? box - 1 : box) - level;
        return (
          <button
            key={box}
            type="button"
            role="checkbox"
            aria-checked={box <= level}
            aria-label={`${isHp ? 'HP' : 'Stress'} ${box}`}
            className={isHp ? 'size-11 rounded-xl p-1.5' : 'bubble mx-px! w-11!'}
            onClick={() => mark(isHp ? -change : change)}
          >
            {isHp ? <Heart full={box <= level} className="size-full" /> : box}
          </button>
        );
      })}
    </div>
  );
}

/** "Evasion 10 · threshold 6", or "Difficulty 13". */
export function defencesOf({ track, difficulty, threshold }: Foe, rules: RuleSet): string {
  if (!hasDifficulties(rules)) return '';
  return track === 'hp'
    ? `Evasion ${difficulty}${threshold ? ` · threshold ${threshold}` : ''}`
    : `Difficulty ${difficulty}`;
}

/** With eighty foes, the memo takes a seventh off marking or adding one. */
export const FoeCard = memo(function FoeCard({ foe, onEdit }: { foe: Foe; onEdit: (id: string) => void }): ReactNode {
  const rules = useGameRules();
  const trouble = [isBeaten(foe) && stateOf(foe), ...(foe.conditions ?? [])].filter(Boolean).join(', ');
  return (
    <div
      role="group"
      aria-label={nameOf(foe)}
      className={`flex flex-wrap items-center justify-end rounded-xl border ${foe.shown ? 'border-line bg-card' : 'border-dashed border-edge'}`}
    >
      <button
        type="button"
        className="stack min-h-11 min-w-11 grow basis-16 content-center rounded-xl pl-2.5 text-left"
        onClick={() => onEdit(foe.id)}
      >
        <span
          className={`truncate font-serif leading-tight font-bold ${isBeaten(foe) ? 'text-soft line-through' : ''}`}
        >
          <bdi>{nameOf(foe)}</bdi>
        </span>{' '}
        <span className="truncate text-xs text-soft">
          {trouble && <b className="mr-1 text-ember">{trouble} </b>}
          {[defencesOf(foe, rules), foe.note].filter(Boolean).join(' · ')}
        </span>
      </button>
      <Marks foe={foe} />
      <ShowSwitch list="foes" item={foe} />
    </div>
  );
});
