import { type Character, type ListName, LISTS } from './character.ts';
import { ITEM_NAMES } from './deeds.ts';
import { byId } from './items.ts';
import { lookOf } from './look.ts';
import { grouped } from './notation.ts';
import { latestRequest, requestsOf } from './requests.ts';
import { same } from './same.ts';
import { type Difference, ruleDifferences } from './settings.ts';
import { boxesOf, hasHp, statusOf } from './status.ts';
import { nameOf } from './words.ts';

type Item = Character[ListName][number];

const SHORT = 60;

const FACTS: Record<string, (character: Character) => string | number> = {
  Name: (character) => character.name,
  Player: (character) => character.player,
  Concept: (character) => character.concept,
  Look: (character) => Object.values(lookOf(character)).join(' '),
  Picture: ({ picture }) => (picture ? `${grouped(Math.round(picture.length * 0.75))} bytes` : ''),
  Stress: (character) => `${character.stress} of ${boxesOf(character)}`,
  HP: (character) => (hasHp(character) ? `${character.hp} of ${character.maxHp}` : ''),
  Status: (character) => statusOf(character).join(', '),
  'Serious threshold': (character) => character.threshold ?? '',
  Experience: (character) => `${character.earned} earned, ${character.spent} spent`,
  'Armour used': (character) => character.armourUsed || '',
  Healing: (character) => character.healing || '',
  Boost: (character) => character.boost || '',
  'This turn': (character) => (character.hurt ? 'hurt' : 'unhurt'),
  'Last task': (character) => latestRequest(character, 'lastTask')?.task.replace(/^/, 'offered: ') ?? '',
  'Death roll so far': (character) =>
    latestRequest(character, 'deathRoll') ? 'called' : character.madeDeathRoll ? 'made' : '',
};

/** A long text is quoted from just before it parts from the other. */
function quote(text: string, other: string): string {
  if (text.length <= SHORT) return `“${text}”`;
  let shared = 0;
  while (shared < text.length && text[shared] === other[shared]) shared++;
  const from = text === other ? 0 : Math.max(0, shared - SHORT / 3);
  return `“${from > 0 ? '…' : ''}${text.slice(from, from + SHORT)}${from + SHORT < text.length ? '…' : ''}”`;
}

function textOf(item: Item | undefined): string {
  return item && 'text' in item ? item.text : '';
}

function worth(item: Item, other: Item | undefined): string {
  if ('stars' in item) return `${item.stars}✦${item.exhausted ? ', exhausted' : ''}`;
  if ('max' in item) return item.max === null ? String(item.value) : `${item.value} of ${item.max}`;
  if ('die' in item) return `d${item.die}, Load ${item.load}`;
  if ('value' in item) return String(item.value);
  if (!('text' in item)) return 'level' in item ? `level ${item.level}` : 'yes';
  const quoted = quote(item.text, textOf(other));
  if (!('used' in item)) return quoted;
  return (item.used ? 'used' : 'held') + (other && textOf(other) !== item.text ? `, ${quoted}` : '');
}

function itemDifferences(list: ListName, ones: Item[], others: Item[]): Difference[] {
  return [...ones, ...others.filter((item) => !byId(ones, item.id))].flatMap((item) => {
    const [one, other] = [byId(ones, item.id), byId(others, item.id)];
    if (one && other && same(one, other)) return [];
    const inWords = (side: Item | undefined): string =>
      side ? (side.name === item.name ? '' : `${side.name}: `) + worth(side, side === one ? other : one) : '';
    const edited = inWords(one) === inWords(other) ? ', written differently' : '';
    return [{ what: `${nameOf(item)} (${ITEM_NAMES[list]})`, one: inWords(one), other: inWords(other) + edited }];
  });
}

/** How two copies of a character differ, leaving out where they sit. An empty side means "none". */
export function differencesBetween(one: Character, other: Character): Difference[] {
  const facts = Object.entries(FACTS).map(([what, fact]) => ({
    what,
    one: String(fact(one)),
    other: String(fact(other)),
  }));
  const items = LISTS.flatMap((list) => itemDifferences(list, one[list], other[list]));
  return [...facts.filter((fact) => fact.one !== fact.other), ...ruleDifferences(one.rules, other.rules), ...items];
}

/** Whether two copies of a character are the same, leaving out where they sit and what is still open to an answer. */
export function isSameSheet(one: Character, other: Character): boolean {
  const comparable = (character: Character): object => ({
    ...character,
    seat: 0,
    benched: false,
    binned: false,
    lastRoll: null,
    requests: requestsOf(character, 'lastTask').map(({ task }) => task),
  });
  return same(comparable(one), comparable(other));
}
