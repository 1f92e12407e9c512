import type { ReactNode } from 'react';
import type { Character } from '../../../rules/character.ts';
import { lookOf } from '../../../rules/look.ts';
import { activeCards, boxesOf, hasHp, statListOf, statusOf } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { EmblemIcon } from '../../pieces/Emblem.tsx';
import { type PaperStyle, today, unmarked } from './pencil.ts';

/** A party larger than this gets one line each, to stay on the page. */
const MOST_IN_DETAIL = 8;
/** The letters that one page has for each kind of strength, shared out among the party. */
const ROOM = 520;

function someOf(items: string[], room: number): string {
  let length = 0;
  const listed = items.filter((item) => (length += item.length + 2) <= room);
  const more = items.length - listed.length;
  return listed.length === 0 ? `${more}, on the sheet` : listed.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function Strengths({ character, room }: { character: Character; room: number }): ReactNode {
  const stats = character[statListOf(character.rules)].toSorted((one, other) => other.value - one.value).slice(0, 3);
  const tags = character.rules.tags ? character.tags.filter((tag) => !tag.exhausted) : [];
  const lists = {
    Best: stats.map((stat) => `${nameOf(stat)} ${stat.value}`),
    Tags: tags.map((tag) => `${nameOf(tag)} ${tag.stars}✦`),
    Cards: activeCards(character).map((card) => nameOf(card)),
  };
  return Object.entries(lists).map(
    ([title, items]) =>
      items.length > 0 && (
        <span key={title}>
          <b>{title}:</b> {someOf(items, room)}.{' '}
        </span>
      ),
  );
}

function Dots({ filled, of, detailed }: { filled: number; of: number; detailed: boolean }): ReactNode {
  return (
    <>
      {detailed && (
        <span style={{ display: 'block', fontSize: '12pt' }}>{'●'.repeat(filled) + '○'.repeat(of - filled)}</span>
      )}
      {filled} of {of}
    </>
  );
}

/** The whole party at a glance, for behind the GM's screen. */
export function PaperSummary({
  characters,
  marks,
}: {
  characters: Character[];
  marks: PaperStyle['marks'];
}): ReactNode {
  const detailed = characters.length <= MOST_IN_DETAIL;
  return (
    <article className="paper">
      <header>
        <h1>The party</h1>
        <p>Brink: GM summary · {today()}</p>
      </header>
      <table className={detailed ? '' : 'dense'} style={{ tableLayout: 'fixed' }}>
        <thead>
          <tr>
            <th>Character</th>
            <th style={{ width: detailed ? '19%' : '10%' }}>Stress</th>
            <th style={{ width: detailed ? '13%' : '10%' }}>HP left</th>
            <th style={{ width: detailed ? '16%' : '45%' }}>State</th>
            {detailed && <th style={{ width: '34%' }}>Strengths</th>}
          </tr>
        </thead>
        <tbody>
          {characters.map((saved, index) => {
            const character = marks === 'now' ? saved : unmarked(saved);
            return (
              <tr key={index}>
                <td>
                  {detailed && <EmblemIcon emblem={lookOf(character).emblem} className="mr-1 inline size-4" />}
                  <b>
                    {' '}
                    <bdi>{nameOf(character)}</bdi>
                  </b>
                  {detailed && <p>{character.player}</p>}
                </td>
                <td>
                  <Dots filled={character.stress} of={boxesOf(character)} detailed={detailed} />
                </td>
                <td>{hasHp(character) && <Dots filled={character.hp} of={character.maxHp} detailed={detailed} />}</td>
                <td>
                  <b>{statusOf(character).join(', ')}</b> {character.conditions.map(({ name }) => name).join(', ')}
                </td>
                {detailed && (
                  <td style={{ fontSize: '8pt' }}>
                    <Strengths character={character} room={ROOM / characters.length} />
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
    </article>
  );
}
