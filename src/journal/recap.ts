import { isPlay } from '../rules/action.ts';
import { Campaign } from '../rules/campaign/campaign.ts';
import { Character } from '../rules/character.ts';
import { byId } from '../rules/items.ts';
import { isRetired } from '../rules/status.ts';
import { nameOf } from '../rules/words.ts';
import { counts } from './entry.ts';
import { Journal, MOST_LINES } from './journal.ts';
import { openRolls, toldRolls } from './openRolls.ts';
import { replay } from './replay.ts';

/** A pause this long parts one evening from the next. It is longer than a tablet sleeps in the course of one game. */
export const EVENING_MS = 6 * 3_600_000;

export interface RecapPart {
  title: string;
  lines: string[];
}

interface Event {
  part: 'Deaths' | 'Stress Breaks' | 'Traumas' | 'Rolls';
  at: number;
  text: string;
}

/** When the latest run of play began. */
function eveningStart(journals: Journal[]): number {
  const times = journals
    .flatMap(({ lines }) => lines.filter((line) => counts(line) && isPlay(line.action)).map(({ at }) => at))
    .toSorted((one, other) => other - one);
  return times.find((at, index) => at - (times[index + 1] ?? -Infinity) > EVENING_MS) ?? Infinity;
}

/** What befell one character since then. The words come from the sheet, since a line's own could quote a secret roll. */
function fortunesOf(
  { base, lines, character }: Journal<Character>,
  since: number,
): { events: Event[]; earned: number } {
  const name = nameOf(character);
  const events: Event[] = [];
  let [before, earned] = [base, 0];
  for (const line of lines.filter(counts)) {
    const after = replay(before, [line]) ?? before;
    const { at } = line;
    if (at >= since) {
      if (after.stressBreak && !before.stressBreak) events.push({ part: 'Stress Breaks', at, text: `${name} broke.` });
      if (after.traumas.length > before.traumas.length) {
        const trauma = nameOf(byId(character.traumas, after.traumas.at(-1)?.id), 'not yet named');
        events.push({ part: 'Traumas', at, text: `${name}: ${trauma}.${isRetired(after) ? ' Retired.' : ''}` });
      }
      if (after.dead && !before.dead && character.dead)
        events.push({ part: 'Deaths', at, text: `${name} died.${after.epitaph ? ` “${after.epitaph}”` : ''}` });
      if (line.action.type === 'earn') earned += line.action.amount;
    }
    before = after;
  }
  return { events, earned };
}

/** The latest evening, as far as History holds it, with nothing that a player may not know. */
export function recapOf(party: Journal<Character>[], campaign: Journal<Campaign> | undefined): RecapPart[] {
  const journals = [...party, ...(campaign ? [campaign] : [])];
  const since = eveningStart(journals);
  const fortunes = party.map((journal) => ({ name: nameOf(journal.character), ...fortunesOf(journal, since) }));
  const rolls = journals.flatMap((journal) =>
    toldRolls(openRolls(journal))
      .filter(({ at }) => at >= since)
      .map(({ at, text }): Event => ({
        part: 'Rolls',
        at,
        text: `${journal === campaign ? 'GM' : nameOf(journal.character)}: ${text}`,
      })),
  );
  const events = [...fortunes.flatMap((one) => one.events), ...rolls].toSorted((one, other) => one.at - other.at);
  const part = (title: Event['part']): RecapPart => ({
    title,
    lines: events.filter((event) => event.part === title).map(({ text }) => text),
  });
  const experience = fortunes.filter(({ earned }) => earned > 0).map(({ name, earned }) => `${name} earned ${earned}.`);
  const cutShort = party
    .filter(({ lines }) => lines.length >= MOST_LINES && lines.every(({ at }) => at >= since))
    .map(({ character }) => `${nameOf(character)}’s evening is told from only their last ${MOST_LINES} actions.`);
  return [
    { title: 'Left out', lines: cutShort },
    part('Deaths'),
    part('Stress Breaks'),
    part('Traumas'),
    { title: 'Experience', lines: experience },
    part('Rolls'),
  ].filter(({ lines }) => lines.length > 0);
}
