import type { ReactNode } from 'react';
import type { LastRoll } from '../../../rules/character.ts';
import { type Check, formula, partsInWords, passed, totalOf, verdictInWords, workingOut } from '../../../rules/dice.ts';

const SHAPES = { d20: 'M20 1.5l16.5 9.3v18.4L20 38.5 3.5 29.2V10.8z', d4: 'M20 2l18.5 34h-37z' };
const MOST_DICE_DRAWN = 8;

function Die({ kind, face }: { kind: Check['dice']; face: number }): ReactNode {
  return (
    <svg
      viewBox="0 0 40 40"
      aria-hidden
      className={`fill-none stroke-current ${kind === 'd20' ? 'size-14' : 'size-9'}`}
      strokeLinejoin="round"
      strokeWidth={1.5}
    >
      <path d={SHAPES[kind]} />
      <text
        x={20}
        y={kind === 'd20' ? 26 : 31}
        textAnchor="middle"
        className="fill-current stroke-none font-serif text-[17px] font-bold"
      >
        {face}
      </text>
    </svg>
  );
}

function Outcome({ roll: { check, thrown, paid } }: { roll: LastRoll }): ReactNode {
  const verdict = passed(check, thrown);
  const total = totalOf(check, thrown);
  const faces = thrown.kind === 'rolled' ? thrown.faces : [];
  const cost = [paid.stress > 0 && `${paid.stress} stress`, paid.hp > 0 && `${paid.hp} HP`]
    .filter(Boolean)
    .join(' and ');
  const natural = check.dice === 'd20' ? (thrown.kind === 'typed' ? thrown.natural : faces[0]) : undefined;
  return (
    <>
      <div className="flex flex-wrap items-center justify-center gap-x-4">
        <span aria-hidden className="flex flex-wrap justify-center text-gold empty:hidden">
          {faces.length <= MOST_DICE_DRAWN &&
            faces.map((face, index) => <Die key={index} kind={check.dice} face={face} />)}
        </span>
        <b aria-hidden className="font-serif text-5xl leading-none empty:hidden">
          {total?.toString().replace('-', '−')}
        </b>
        <b className={`font-serif text-2xl ${verdict ? 'text-life' : 'text-ember'} empty:hidden`}>
          {verdictInWords(check, thrown) || (total === undefined && <span className="text-ink">Recorded</span>)}
        </b>
      </div>{' '}
      <p className="text-balance">{workingOut(check, thrown)}</p>{' '}
      <p className="text-sm text-soft empty:hidden">
        {[natural && `Natural ${natural}.`, cost && `The stake ${verdict ? 'is given back:' : 'cost'} ${cost}.`]
          .filter(Boolean)
          .join(' ')}
      </p>
    </>
  );
}

/** What to roll, and afterwards how it went. */
export function RollResult({ check, roll }: { check: Check; roll: LastRoll | null }): ReactNode {
  return (
    <div
      role="status"
      aria-label="Roll result"
      className="grid min-h-32 grid-cols-1 content-center gap-0.5 rounded-2xl border border-line bg-card p-2 text-center"
    >
      {roll ? (
        <Outcome roll={roll} />
      ) : (
        <>
          <b className="font-serif text-5xl">{formula(check)}</b> <p className="text-soft">{partsInWords(check)}</p>
        </>
      )}
    </div>
  );
}
