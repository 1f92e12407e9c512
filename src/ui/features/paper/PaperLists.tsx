import type { ReactNode } from 'react';
import { cardInWords, costInWords } from '../../../rules/cards.ts';
import type { Character } from '../../../rules/character.ts';
import { poolOf } from '../../../rules/dice.ts';
import { statListOf } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { Blanks, GAP, TickBox } from './marks.tsx';
import type { PaperStyle } from './pencil.ts';

interface ListProps {
  character: Character;
  marks: PaperStyle['marks'];
}

function Columns({ count, children }: { count: number; children: ReactNode }): ReactNode {
  return (
    <div className="columns" style={{ ['--columns' as string]: count }}>
      {children}
    </div>
  );
}

/** Lines that fill the last row, and make at least `rows` rows. */
function spare(items: number, columns: number, rows: number): number {
  return Math.max(rows, Math.ceil(items / columns)) * columns - items;
}

export function PaperStats({ character, marks }: ListProps): ReactNode {
  const list = statListOf(character.rules);
  const unit = list === 'stats' ? '✦' : 'd4';
  const scoreOf = (value: number): number => (list === 'stats' ? value : poolOf(value));
  return (
    <>
      <h2>{list === 'stats' ? 'Stats' : 'Aspects'}</h2>
      <Columns count={list === 'stats' ? 3 : 5}>
        {character[list].map((stat) => (
          <div key={stat.id} className="item">
            <span>{nameOf(stat)}</span>
            <b>
              {marks === 'blank' ? GAP : scoreOf(stat.value)}
              {unit}
            </b>
          </div>
        ))}
      </Columns>
    </>
  );
}

export function PaperTags({ character: { tags }, marks }: ListProps): ReactNode {
  return (
    <>
      <h2>
        Tags <small>tick when exhausted</small>
      </h2>
      <Columns count={3}>
        {tags.map((tag) => (
          <div key={tag.id} className="item">
            <TickBox ticked={tag.exhausted} />
            <span>{nameOf(tag)}</span>
            <b>{tag.stars}✦</b>
          </div>
        ))}
        <Blanks tick count={spare(tags.length, 3, marks === 'blank' ? 3 : 1)} />
      </Columns>
    </>
  );
}

export function PaperCards({ character: { cards }, marks }: ListProps): ReactNode {
  return (
    <>
      <h2>
        Feature cards <small>tick when used</small>
      </h2>
      <Columns count={2}>
        {cards.map((card) => (
          <div key={card.id} className="item">
            <TickBox ticked={card.used} />
            <span>
              <b>
                <bdi>{nameOf(card)}</bdi>
              </b>{' '}
              ({card.source}, {costInWords(card)}) {cardInWords(card)}
            </span>
          </div>
        ))}
        <Blanks tick count={spare(cards.length, 2, marks === 'blank' ? 4 : 1)} />
      </Columns>
    </>
  );
}

export function PaperTallies({ character, marks }: ListProps): ReactNode {
  const { conditions, counters, earned, spent } = character;
  const lines = marks === 'blank' ? 2 : 1;
  return (
    <Columns count={3}>
      <div>
        <h2>Conditions</h2>
        {conditions.map(({ name }) => name).join(', ')}
        <Blanks count={lines} />
      </div>
      <div>
        <h2>Counters</h2>
        {counters.map((counter) => (
          <div key={counter.id} className="item">
            <span>{nameOf(counter)}</span>
            <b>
              {marks === 'now' ? counter.value : GAP}
              {counter.max !== null && ` / ${counter.max}`}
            </b>
          </div>
        ))}
        {counters.length === 0 && <Blanks count={lines} />}
      </div>
      <div>
        <h2>Experience</h2>
        {marks === 'blank' ? GAP : earned} earned, {marks === 'blank' ? GAP : spent} spent
      </div>
    </Columns>
  );
}

export function PaperNotes({ character: { notes, rules }, marks }: ListProps): ReactNode {
  const roomLeft = rules.cards ? 4 : 10;
  return (
    <>
      <h2>Notes</h2>
      {notes.map((note) => (
        <p key={note.id} dir="auto" className="note">
          {note.name && <b>{note.name}. </b>}
          {note.text}
        </p>
      ))}
      {notes.length === 0 && <Blanks count={marks === 'blank' ? roomLeft : 3} />}
    </>
  );
}
