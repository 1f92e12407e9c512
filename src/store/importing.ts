import type { CharacterFile, ExportedCharacter } from '../formats/file.ts';
import { NO_ORIGIN } from '../formats/written.ts';
import { holdsCampaign, holdsCharacter, startJournal } from '../journal/journal.ts';
import { Campaign, isBlank } from '../rules/campaign/campaign.ts';
import type { Character } from '../rules/character.ts';
import { copyOf } from '../rules/creation.ts';
import { isSameSheet } from '../rules/differences.ts';
import type { Refusal } from '../rules/refusal.ts';
import { same } from '../rules/same.ts';
import { isSameName } from '../rules/words.ts';
import type { CharacterStore } from './characterStore.ts';

/** An arriving character who is already in this browser. */
export interface Clash {
  arrival: ExportedCharacter;
  /** The sheet that is here. */
  id: string;
}

export interface Arrivals {
  added: string[];
  clashes: Clash[];
  /** How many of the GM's campaigns were new here. */
  campaigns?: number;
}

interface Held {
  id: string;
  character: Character;
}

/** From the surest sign that two sheets are one character to the least sure. */
const LIKENESSES: ((one: Character, other: Character) => boolean)[] = [
  isSameSheet,
  (one, other) => one.origin === other.origin && one.name === other.name,
  (one, other) => one.origin === other.origin,
];

/** Sheets can share an origin, so each one in use here answers for one arrival at most. */
function pairUp(allExported: ExportedCharacter[], here: Held[]): Map<ExportedCharacter, string> {
  const pairs = new Map<ExportedCharacter, string>();
  let free = here.filter(({ character }) => !character.binned);
  for (const isLike of LIKENESSES) {
    for (const arrival of allExported) {
      if (arrival.character.binned || pairs.has(arrival)) continue;
      const twin = free.find(({ character }) => isLike(character, arrival.character));
      if (!twin) continue;
      pairs.set(arrival, twin.id);
      free = free.filter((held) => held !== twin);
    }
  }
  return pairs;
}

/** A character written by hand is known by name, so that the file can be corrected and imported again. */
function withOrigin(store: CharacterStore, arrival: ExportedCharacter, here: Held[]): ExportedCharacter {
  const { character, changed } = arrival;
  if (character.origin !== NO_ORIGIN) return arrival;
  const namesake = here.find((held) => !held.character.binned && isSameName(held.character.name, character.name));
  const origin = namesake?.character.origin ?? store.environment.randomId(12);
  return {
    changed: changed || store.time(),
    character: { ...character, origin, seat: character.seat || store.time() },
  };
}

/** Takes in one file or link: adds whoever is new, and leaves the rest for the player to decide. */
export function takeIn(store: CharacterStore, arriving: ExportedCharacter[]): Arrivals {
  const arrivals: Arrivals = { added: [], clashes: [] };
  store.saved.together(() => {
    const here = store.saved
      .all()
      .flatMap(({ id, view, isNewer }) =>
        view && holdsCharacter(view) && !isNewer ? [{ id, character: view.character }] : [],
      );
    const allExported = arriving.map((one) => withOrigin(store, one, here));
    const pairs = pairUp(allExported, here);
    for (const arrival of allExported) {
      const { character, changed } = arrival;
      // A backup's bin only fills gaps: there is nothing to ask about a character that was deleted.
      if (character.binned && here.some((held) => isSameSheet(held.character, character))) continue;
      const id = pairs.get(arrival);
      if (id === undefined) arrivals.added.push(store.create(() => character, changed));
      else {
        // A link carries no picture, and updating from one mustn't cost the sheet its own.
        const picture = character.picture ?? here.find((held) => held.id === id)?.character.picture;
        arrivals.clashes.push({ arrival: { changed, character: { ...character, picture } }, id });
      }
    }
  });
  return arrivals;
}

/** A campaign never replaces the one in use. If it differs from every one here, it waits beside them. */
function takeInCampaign(store: CharacterStore, campaign: Campaign): boolean {
  const here = store.saved
    .all()
    .flatMap(({ view }) => (view && holdsCampaign(view) && !view.character.binned ? view.character : []));
  const comparable = (one: Campaign): Campaign => ({ ...one, name: '', seat: 0 });
  if (here.some((held) => same(comparable(held), comparable(campaign)))) return false;
  const isInUse = here.some((held) => !isBlank(held));
  const id = store.create((_, seat) =>
    isInUse ? { ...campaign, name: 'Campaign (imported)', seat: 0 } : { ...campaign, seat },
  );
  if (!isInUse && store.membership?.role === 'gm') store.bringToTable(id);
  return true;
}

/** One after another, so that a character who is in two of them is added once, then asked about. */
export function takeInAll(store: CharacterStore, allContents: CharacterFile[]): Arrivals {
  let each: Arrivals[] = [];
  store.saved.together(() => (each = allContents.map(({ characters }) => takeIn(store, characters))));
  const campaigns = allContents
    .flatMap((contents) => contents.campaigns ?? [])
    .filter((one) => takeInCampaign(store, one)).length;
  return { campaigns, added: each.flatMap(({ added }) => added), clashes: each.flatMap(({ clashes }) => clashes) };
}

export function keepBoth(store: CharacterStore, { arrival }: Clash): string {
  return store.create((id, seat) => copyOf(arrival.character, id, seat), arrival.changed);
}

/** The sheet in use now. It is no longer the clash's own if an earlier arrival has replaced that. */
function holderOf(store: CharacterStore, { arrival, id }: Clash): string {
  if (store.saved.get(id).view?.character.binned === false) return id;
  const twins = store.saved.all().filter(({ view }) => view?.character.origin === arrival.character.origin);
  return twins.find(({ view }) => !view?.character.binned)?.id ?? id;
}

/** The old sheet goes to the bin as the new one comes out of it, in one gesture, so one undo swaps them back. */
export function replace(store: CharacterStore, clash: Clash): string | Refusal {
  const { arrival } = clash;
  const old = holderOf(store, clash);
  const { view } = store.saved.get(old);
  const { seat, benched } = view && holdsCharacter(view) ? view.character : arrival.character;
  const id = store.environment.randomId(12);
  // Where the new sheet doesn't fit, the old one must not be stored as binned.
  store.saved.create(id, startJournal({ ...arrival.character, seat, benched, binned: true }, arrival.changed), [old]);
  if (store.isSeated(old)) store.bringToTable(id, old);
  const refusal = store.actTogether([
    { id: old, change: { type: 'swap', binned: true } },
    { id, change: { type: 'swap', binned: false } },
  ]);
  return refusal ?? id;
}
