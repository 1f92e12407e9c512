import type { ReactNode } from 'react';
import type { LastRoll } from '../../../rules/character.ts';
import { Check, partsInWords } from '../../../rules/dice/check.ts';
import { formula, handfulFor, hasDifficulties, naturalOf, totalOf, workingOut } from '../../../rules/dice/dice.ts';
import { withMinus } from '../../../rules/notation.ts';
import { againstInWords, banesLeft, headlineOf, outcomeOf } from '../../../rules/outcome.ts';
import { inAList, plural } from '../../../rules/words.ts';
import { Dice } from './Die.tsx';

const HEADLINE = 'block font-serif text-2xl leading-tight font-bold sm:text-3xl';

function Result({ roll: held, awaitsVerdict }: { roll: LastRoll; awaitsVerdict: boolean }): ReactNode {
  const roll = awaitsVerdict ? { ...held, judged: undefined } : held;
  const { check, thrown, second, paid } = roll;
  const [outcome = 0, latest] = [outcomeOf(roll), second ?? thrown];
  const { dice } = handfulFor(check);
  const [total, natural, banes] = [totalOf(check, latest), naturalOf(check, latest), banesLeft(roll)];
  const faces = latest.kind === 'rolled' ? latest.faces : natural !== undefined && dice.length === 1 ? [natural] : [];
  const cost = inAList(
    [paid.stress > 0 && `${paid.stress} stress`, paid.hp > 0 && `${paid.hp} HP`].filter((part) => part !== false),
  );
  const tone = outcome < 0 ? 'text-ember' : outcome === 1 ? 'text-life' : 'text-gold';
  const notes = [
    awaitsVerdict && 'Waiting to hear how it went.',
    second && 'Doubled down.',
    dice.length === 1 && natural && hasDifficulties(check) && `Natural ${natural}.`,
    check.pushes?.includes('effect') && 'Pushed for effect.',
    cost && `The stake ${outcome > 0 ? 'is given back:' : 'cost'} ${cost}.`,
    banes > 0 && `${plural(banes, 'bane')} for the GM.`,
  ];
  return (
    <>
      <Dice key={JSON.stringify(latest)} dice={dice} faces={faces} className={tone} />
      <p className="min-w-0">
        <b key={outcome} className={`${HEADLINE} ${tone} ${Math.abs(outcome) > 1 ? 'shine' : ''}`}>
          {headlineOf(roll) || (total === undefined ? 'Recorded' : withMinus(total))}
          <span className="font-sans text-sm font-normal whitespace-nowrap text-soft">{againstInWords(check)}</span>
        </b>{' '}
        <span className="block leading-snug max-sm:text-sm">{workingOut(check, latest)}</span>{' '}
        <span className="block text-sm text-soft">{notes.filter(Boolean).join(' ')}</span>
      </p>
    </>
  );
}

interface RollResultProps {
  /** What is about to be rolled, and a word on its odds. */
  plan: { check: Check; odds: string } | undefined;
  roll: LastRoll | undefined;
  /** Differs for each roll, so that the same faces twice still tumble. */
  rollId: string | undefined;
  awaitsVerdict: boolean;
}

/** What to roll, and afterwards how it went. */
export function RollResult({ plan, roll, rollId, awaitsVerdict }: RollResultProps): ReactNode {
  return (
    <div role="status" aria-label="Roll result" className="flex min-h-30 items-center gap-3">
      {roll && <Result key={rollId} roll={roll} awaitsVerdict={awaitsVerdict} />}
      {!roll && plan && (
        <>
          <Dice dice={handfulFor(plan.check).dice} className="text-gold" />
          <p className="min-w-0">
            <b className={HEADLINE}>{formula(plan.check)}</b>{' '}
            <span className="block leading-snug max-sm:text-sm">{partsInWords(plan.check)}</span>{' '}
            <span className="block text-sm text-soft">{plan.odds}</span>
          </p>
        </>
      )}
    </div>
  );
}
