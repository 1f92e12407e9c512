import { statCalled } from '../attributes.ts';
import { Character } from '../character.ts';
import { byId } from '../items.ts';
import { nameOf } from '../words.ts';
import { Call, Campaign, Fight, Foe, foesIn, Turn } from './campaign.ts';
import { isBeaten } from './foes.ts';

// Turn order (rule 42).

/** A character by origin, or a foe by id. */
export interface Fighter {
  id: string;
  name: string;
  foe?: Foe;
}

/** Everyone who could be in a fight: these characters, then the foes of the scene in play. */
export function fightersAmong(campaign: Campaign, party: Character[]): Fighter[] {
  return [
    ...party.map((character) => ({ id: character.origin, name: nameOf(character) })),
    ...foesIn(campaign, campaign.current).map((foe) => ({ id: foe.id, name: nameOf(foe), foe })),
  ];
}

/** Whoever has arrived since the order was set goes last. */
export function inOrder(fighters: Fighter[], order: string[]): Fighter[] {
  return [...order.flatMap((id) => byId(fighters, id) ?? []), ...fighters.filter(({ id }) => !order.includes(id))];
}

export function canAct({ foe }: Fighter): boolean {
  return !foe || !isBeaten(foe);
}

/** The order keeps the places of those who have left, so the turn passes on even from one who has just died. */
export function nextTurn({ order, turn }: Fight, fighters: Fighter[]): Turn | undefined {
  const places = [...new Set([...order, ...fighters.map(({ id }) => id)])];
  const acts = (id: string): boolean => fighters.some((fighter) => fighter.id === id && canAct(fighter));
  const later = places.slice(places.indexOf(turn.whose) + 1).find(acts);
  const whose = later ?? places.find(acts);
  return whose === undefined ? undefined : { round: turn.round + Number(later === undefined), whose };
}

/** Highest total first, with ties to the higher stat. Whoever hasn't answered goes after them. */
export function orderFrom(call: Call, party: Character[]): string[] {
  const total = ({ lastAnswer }: Character): number =>
    (lastAnswer?.call === call.id ? lastAnswer.total : undefined) ?? -1000;
  const stat = (character: Character): number => statCalled(character, call)?.value ?? 0;
  return party
    .toSorted((one, other) => total(other) - total(one) || stat(other) - stat(one))
    .map(({ origin }) => origin);
}
