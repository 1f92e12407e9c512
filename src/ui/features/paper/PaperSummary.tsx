import type { ReactNode } from 'react';
import { Campaign, clocksIn, foesIn, sceneName } from '../../../rules/campaign/campaign.ts';
import type { Character } from '../../../rules/character.ts';
import { activeConditions, conditionInWords } from '../../../rules/harm.ts';
import { byId } from '../../../rules/items.ts';
import { lookOf } from '../../../rules/look.ts';
import { upTo } from '../../../rules/numbers.ts';
import { activeCards, activeTraumas, boxesOf, hasHp, statListOf, statusOf } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { useGameRules } from '../../pieces/campaign.ts';
import { ClockFace } from '../../pieces/ClockFace.tsx';
import { EmblemIcon } from '../../pieces/Emblem.tsx';
import { defencesOf } from '../scene/FoeCard.tsx';
import { GAP, Title } from './marks.tsx';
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

/** Empty circles for a pencil, with a cross in each that is already marked or lost. */
function Marks({ crossed, of }: { crossed: number; of: number }): ReactNode {
  return (
    <span role="img" aria-label={`${crossed} of ${of} marked`} className="pencil-marks">
      {upTo(of).map((mark) => (
        <svg key={mark} viewBox="0 0 20 20" width="5.4mm" height="5.4mm" aria-hidden>
          <circle cx={10} cy={10} r={9.4} strokeWidth={0.9} />
          {mark <= crossed && <path d="M4 4l12 12M16 4L4 16" strokeWidth={2} />}
        </svg>
      ))}
    </span>
  );
}

function PaperScene({ campaign, marks }: { campaign: Campaign; marks: PaperStyle['marks'] }): ReactNode {
  const [foes, clocks] = [foesIn(campaign, campaign.current), clocksIn(campaign, campaign.current)];
  const isNow = marks === 'now';
  const rules = useGameRules();
  if (foes.length + clocks.length === 0) return null;
  return (
    <>
      <Title of={sceneName(byId(campaign.scenes, campaign.current))}>for the GM’s eyes</Title>
      <div className="columns">
        {foes.map((foe) => (
          <div key={foe.id} style={{ breakInside: 'avoid' }}>
            <b>
              <bdi>{nameOf(foe)}</bdi>
            </b>{' '}
            {[defencesOf(foe, rules), ...((isNow && foe.conditions) || [])].filter(Boolean).join(' · ')}
            <Marks crossed={isNow ? foe.lost : 0} of={foe.size} />
          </div>
        ))}
      </div>
      <div className="marks" style={{ gap: '2mm 6mm', marginTop: '2mm' }}>
        {clocks.map((clock) => (
          <p key={clock.id} className="marks">
            {clock.segments && (
              <ClockFace
                segments={clock.segments}
                filled={isNow ? clock.filled : 0}
                className="w-[22mm] *:stroke-black"
              />
            )}
            <b>
              <bdi>{nameOf(clock)}</bdi>
            </b>{' '}
            {!clock.segments && (
              <>
                {isNow && clock.filled} {GAP}
              </>
            )}
          </p>
        ))}
      </div>
    </>
  );
}

/** The whole party at a glance, for behind the GM's screen. */
export function PaperSummary({
  characters,
  campaign,
  marks,
}: {
  characters: Character[];
  campaign: Campaign;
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
            <th style={{ width: '28%' }}>Stress</th>
            <th style={{ width: '18%' }}>HP lost</th>
            <th style={{ width: detailed ? '36%' : '30%' }}>{detailed ? 'State and strengths' : 'State'}</th>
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
                  <Marks crossed={character.stress} of={boxesOf(character)} />
                </td>
                <td>{hasHp(character) && <Marks crossed={character.maxHp - character.hp} of={character.maxHp} />}</td>
                <td>
                  <b>{statusOf(character).join(', ')}</b>{' '}
                  {[
                    ...activeConditions(character).map(conditionInWords),
                    ...activeTraumas(character).map(({ name }) => name),
                  ]
                    .filter(Boolean)
                    .join(', ')}
                  {detailed && (
                    <p style={{ fontSize: '8pt' }}>
                      <Strengths character={character} room={ROOM / characters.length} />
                    </p>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <PaperScene campaign={campaign} marks={marks} />
    </article>
  );
}
