import type { ReactNode } from 'react';
import type { Character } from '../../../rules/character.ts';
import { upTo } from '../../../rules/numbers.ts';
import { boxesOf } from '../../../rules/status.ts';
import { meaningInWords, stretchesOf } from '../../../rules/track.ts';
import { HEART } from '../../controls/Icon.tsx';
import { rowsOf } from '../../pieces/trackRows.ts';

const PER_ROW = 12;

export function TickBox({ ticked }: { ticked: boolean }): ReactNode {
  return (
    <svg viewBox="0 0 12 13" width="3.6mm" height="3.9mm" role="img" aria-label={ticked ? 'ticked' : 'not ticked'}>
      <path d={`M.5 1.5h11v11H.5z${ticked ? 'M2 3l8 8M10 3l-8 8' : ''}`} />
    </svg>
  );
}

export function PaperTrack({ character }: { character: Character }): ReactNode {
  const { rules, stress } = character;
  const boxes = boxesOf(character);
  return rowsOf(boxes, PER_ROW).map(({ first, last, columns }) => (
    <div key={first} className="boxes" style={{ gridTemplateColumns: `repeat(${columns}, 13mm)` }}>
      {upTo(last, first).map((box) => (
        <svg key={box} viewBox="0 0 40 40" width="13mm" height="13mm" aria-hidden>
          <circle cx={20} cy={20} r={19} strokeWidth={1.2} />
          {box <= stress && <circle cx={20} cy={20} r={15.5} fill="#000" />}
          <text x={20} y={24.5} fontSize={12} textAnchor="middle" stroke="none" fill={box <= stress ? '#fff' : '#000'}>
            {box}
          </text>
        </svg>
      ))}
      {stretchesOf(rules, boxes, first, last).map(({ from, to, meaning }) => (
        <span key={from} style={{ gridColumn: `${from - first + 1} / span ${to - from + 1}` }}>
          {meaningInWords(meaning)}
        </span>
      ))}
    </div>
  ));
}

/** A pencil can't empty a heart, so on paper they all start empty and lost ones are crossed off. */
export function PaperHearts({ character: { hp, maxHp } }: { character: Character }): ReactNode {
  return (
    <div className="marks">
      {upTo(maxHp).map((pip) => (
        <svg key={pip} viewBox="0 0 24 24" width="9mm" height="9mm" aria-hidden>
          <path d={HEART} strokeWidth={0.9} />
          {pip > hp && <path d="M3 3l18 18M21 3L3 21" strokeWidth={2} />}
        </svg>
      ))}
    </div>
  );
}

/** A heading, with a note opposite. */
export function Title({ of, children }: { of: string; children: ReactNode }): ReactNode {
  return (
    <h2>
      {of} <small>{children}</small>
    </h2>
  );
}

/** Dotted lines to write on. */
export function Blanks({ count, tick = false }: { count: number; tick?: boolean }): ReactNode {
  return upTo(count).map((line) => (
    <div key={line} className="item" style={{ alignItems: 'end' }}>
      {tick && <TickBox ticked={false} />}
      <i className="blank" />
    </div>
  ));
}

export const GAP = <i className="gap" />;
