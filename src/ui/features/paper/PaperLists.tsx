import type { ReactNode } from 'react';
import { attributesOf } from '../../../rules/attributes.ts';
import { cardInWords, costInWords } from '../../../rules/cards.ts';
import type { Character } from '../../../rules/character.ts';
import { activeCounters } from '../../../rules/counters.ts';
import { diceOf } from '../../../rules/dice/dice.ts';
import { withMinus } from '../../../rules/notation.ts';
import { upTo } from '../../../rules/numbers.ts';
import { aspectOf } from '../../../rules/rolls.ts';
import { nameOf } from '../../../rules/words.ts';
import { Blanks, GAP, TickBox, Title } from './marks.tsx';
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

/** Lines that fill the last row, of which there is at least one, and make at least `rows` rows. */
function spare(items: number, columns: number, rows: number): number {
  return Math.max(rows, Math.ceil((items + 1) / columns)) * columns - items;
}

export function PaperStats({ character, marks }: ListProps): ReactNode {
  const { statList, words, hasEffort } = diceOf(character.rules);
  const stats = character[statList];
  return (
    <>
      <Title of={words.stats}>
        {attributesOf(character)
          .map(({ name, value }, row) => `${name} ${marks === 'blank' ? `in row ${row + 1}` : value}`)
          .join(' · ')}
      </Title>
      <Columns count={4}>
        {stats.map((stat) => (
          <div key={stat.id} className="item">
            <span>{nameOf(stat)}</span>
            <b>{marks === 'blank' ? (hasEffort ? words.score(0) : GAP) : words.score(stat.value)}</b>
          </div>
        ))}
        <Blanks count={spare(stats.length, 4, 1)} />
      </Columns>
    </>
  );
}

export function PaperWeapons({ character, marks }: ListProps): ReactNode {
  const { weapons } = character;
  return (
    <>
      <Title of="Weapons">Aspect, die and Load cost</Title>
      <Columns count={2}>
        {weapons.map((weapon) => (
          <div key={weapon.id} className="item">
            <span>{nameOf(weapon)}</span>
            <b>
              {nameOf(aspectOf(character, weapon))} + d{weapon.die}, Load {weapon.load}
            </b>
          </div>
        ))}
        <Blanks count={spare(weapons.length, 2, marks === 'blank' ? 2 : 1)} />
      </Columns>
    </>
  );
}

export function PaperTags({ character: { tags }, marks }: ListProps): ReactNode {
  return (
    <>
      <Title of="Tags">tick when exhausted</Title>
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

export function PaperCards({ character, marks }: ListProps): ReactNode {
  const { cards } = character;
  return (
    <>
      <Title of="Feature cards">tick when used</Title>
      <Columns count={2}>
        {cards.map((card) => (
          <div key={card.id} className="item">
            <TickBox ticked={card.used} />
            <span>
              <b>
                <bdi>{nameOf(card)}</bdi>
              </b>{' '}
              ({card.source}, {costInWords(card, character)}) {cardInWords(card)}
            </span>
          </div>
        ))}
        <Blanks tick count={spare(cards.length, 2, marks === 'blank' ? 4 : 1)} />
      </Columns>
    </>
  );
}

export function PaperTallies({ character, marks }: ListProps): ReactNode {
  const { conditions, earned, spent } = character;
  const lines = marks === 'blank' ? 2 : 1;
  return (
    <Columns count={3}>
      <div>
        <h2>Conditions</h2>
        {conditions
          .filter(({ level }) => !level)
          .map(({ name }) => name)
          .join(', ')}
        <Blanks count={lines} />
      </div>
      <div>
        <h2>Counters</h2>
        {activeCounters(character).map((counter) => (
          <div key={counter.id} className="item">
            <span>{nameOf(counter)}</span>
            <b>
              {marks === 'blank' ? GAP : withMinus(counter.value)}
              {counter.max !== null && ` / ${counter.max}`}
            </b>
          </div>
        ))}
        <Blanks count={1} />
      </div>
      <div>
        <h2>Experience</h2>
        {marks === 'blank' ? GAP : earned} earned, {marks === 'blank' ? GAP : spent} spent
      </div>
    </Columns>
  );
}

export function PaperNotes({ character: { notes } }: ListProps): ReactNode {
  return notes.map((note) => (
    <p key={note.id} dir="auto" className="note">
      {note.name && <b>{note.name}. </b>}
      {note.text}
    </p>
  ));
}

/** More lines than a page holds. Each column shows as many as there is room for. */
const RULED_LINES = 28;

/** Takes up whatever is left of the first page, and never starts another. */
export function PaperRoom({ picture }: { picture: string | undefined }): ReactNode {
  const ruled = (title: string): ReactNode => (
    <div>
      <h2>{title}</h2>
      {upTo(RULED_LINES).map((line) => (
        <i key={line} />
      ))}
    </div>
  );
  return (
    <div className="room">
      <div>
        {picture && <img src={picture} alt="" />}
        {ruled('Gear')}
        {ruled('Jottings')}
      </div>
    </div>
  );
}
