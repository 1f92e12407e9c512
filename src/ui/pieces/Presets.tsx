import type { ReactNode } from 'react';
import { upTo } from '../../rules/numbers.ts';
import type { Preset, RuleSet } from '../../rules/ruleSet.ts';
import { Heart } from '../controls/Icon.tsx';

const MARKED = 3;

/** The rule set's tracks in miniature. */
function Glimpse({ rules }: { rules: RuleSet }): ReactNode {
  return (
    <span aria-hidden className="flex flex-wrap items-center gap-1 max-sm:basis-full max-sm:py-1">
      {upTo(rules.boxes).map((box) => (
        <span
          key={box}
          className={`size-4 rounded-full border-2 sm:size-5 ${box <= MARKED ? 'border-ember bg-ember' : 'border-ink'}`}
        />
      ))}
      {rules.hp > 0 && (
        <span className="ml-1 flex text-life">
          {upTo(rules.hp).map((pip) => (
            <Heart key={pip} full className="size-4 sm:size-5" />
          ))}
        </span>
      )}
    </span>
  );
}

export function Presets({ presets, onPick }: { presets: Preset[]; onPick: (rules: RuleSet) => void }): ReactNode {
  return (
    <div className="stack gap-2 sm:gap-3">
      {presets.map(({ name, game, pitch, rules }) => (
        <button
          key={name}
          type="button"
          className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 rounded-2xl boxed p-4 text-left active:opacity-70 sm:px-6"
          onClick={() => onPick(rules)}
        >
          <span className="font-serif text-2xl font-bold sm:text-3xl">
            {name} <span className="font-sans text-sm font-normal text-soft sm:text-base">{game}</span>{' '}
          </span>
          <Glimpse rules={rules} />
          <span className="basis-full text-soft sm:text-lg">{pitch}</span>
        </button>
      ))}
    </div>
  );
}
