// Characters to sit down with, for a one-shot.

import { Character } from './character.ts';
import { diceOf } from './dice/dice.ts';
import { Weapon } from './items.ts';
import { LIBRARY } from './library.ts';
import { Look } from './look.ts';
import { COMBINED, FORGED, PRESSURE, RuleSet, STARS } from './ruleSet.ts';
import { presetOf } from './settings.ts';

interface Sketch extends Look {
  name: string;
  concept: string;
  /** In the order of the dice's own stats. */
  scores: string;
  special?: string;
  tags?: Record<string, number>;
  cards?: string[];
  weapon?: Omit<Weapon, 'id'>;
  gear: string;
}

function readyMade(
  rules: RuleSet,
  { scores, special, tags = {}, cards = [], weapon, gear, ...who }: Sketch,
): Partial<Character> {
  const { statList, startingStats } = diceOf(rules);
  const stats = startingStats.map((stat, index) => ({
    ...stat,
    name: (stat.id === 'special' && special) || stat.name,
    value: Number(scores[index]),
  }));
  return {
    ...who,
    [statList]: stats,
    tags: Object.entries(tags).map(([name, stars]) => ({ id: name, name, stars, exhausted: false })),
    cards: LIBRARY.filter(({ name }) => cards.includes(name)).map((card) => ({ ...card, id: card.name, used: false })),
    weapons: weapon ? [{ ...weapon, id: 'weapon' }] : [],
    threshold: weapon ? 6 : null,
    notes: [{ id: 'gear', name: 'Gear', text: gear }],
  };
}

const SKETCHES: [RuleSet, Sketch[]][] = [
  [
    STARS,
    [
      {
        name: 'Odile Marsh',
        concept: 'Smuggler who owes everyone',
        colour: 'teal',
        emblem: 'anchor',
        scores: '452343123',
        special: 'Luck',
        tags: { 'Knows a Back Way': 3, 'Honest Face': 2, 'River Pilot': 1 },
        gear: 'A flat boat, three forged seals, and a debt that falls due tonight.',
      },
      {
        name: 'Hob Tarrow',
        concept: 'Gate guard, twice retired',
        colour: 'rust',
        emblem: 'shield',
        scores: '225133443',
        special: 'Nerve',
        tags: { 'Holds the Line': 3, 'Seen Worse': 2, 'Army Cook': 1 },
        gear: 'A dented shield, a short spear, and a letter that he hasn’t opened.',
      },
      {
        name: 'Sefa Quill',
        concept: 'Archivist of banned books',
        colour: 'plum',
        emblem: 'feather',
        scores: '231543234',
        special: 'Magic',
        tags: { 'Read It Somewhere': 3, 'Dead Languages': 2, 'Light Sleeper': 1 },
        gear: 'A shuttered lantern, chalk, and half of a very old map.',
      },
    ],
  ],
  [
    PRESSURE,
    [
      {
        name: 'Ragna Holt',
        concept: 'Pit fighter with a temper',
        colour: 'rust',
        emblem: 'flame',
        scores: '241424121134102',
        cards: ['Berserker', 'Shrug Off', 'Vent Rage'],
        weapon: { name: 'Axe', aspect: 'control', die: 10, load: 3 },
        gear: 'A champion’s belt, pawned and stolen back.',
      },
      {
        name: 'Brother Anselm',
        concept: 'Monk on a long walk',
        colour: 'moss',
        emblem: 'leaf',
        scores: '321312243320213',
        cards: ['Monk', 'Meditation', 'Team Action'],
        weapon: { name: 'Staff', aspect: 'control', die: 8, load: 2 },
        gear: 'A begging bowl, tea for five, and worn-out sandals.',
      },
      {
        name: 'Isaude Wick',
        concept: 'Hedge sorcerer, self-taught',
        colour: 'indigo',
        emblem: 'moon',
        scores: '114231322111424',
        cards: ['Sorcerer', 'Domain Power', 'Second Try'],
        weapon: { name: 'Knife', aspect: 'finesse', die: 6, load: 1 },
        gear: 'Candle ends, a jar of fog, and a borrowed spellbook.',
      },
    ],
  ],
  [
    COMBINED,
    [
      {
        name: 'Corvin Ash',
        concept: 'Duellist in disgrace',
        colour: 'slate',
        emblem: 'sword',
        scores: '445233213',
        special: 'Style',
        tags: { Sabre: 3, 'Court Manners': 2 },
        cards: ['Second Try', 'Shrug Off'],
        gear: 'His father’s sabre, and one good shirt.',
      },
      {
        name: 'Tamsin Reed',
        concept: 'Scout from the high passes',
        colour: 'moss',
        emblem: 'peak',
        scores: '413254332',
        special: 'Beasts',
        tags: { Tracker: 3, 'Sure-Footed': 2 },
        cards: ['Team Action', 'Shake It Off'],
        gear: 'A bow, sixty feet of rope, and a crow that follows her.',
      },
      {
        name: 'Yusra Vane',
        concept: 'Storm caller, mostly in control',
        colour: 'ochre',
        emblem: 'bolt',
        scores: '331432245',
        special: 'Magic',
        tags: { 'Weather Sense': 3, 'Ship’s Daughter': 2 },
        cards: ['Sorcerer', 'Ritual Focus'],
        gear: 'A copper rod, an oilskin, and singed gloves.',
      },
    ],
  ],
  [
    FORGED,
    [
      {
        name: 'Nim Calloway',
        concept: 'Roof runner with light fingers',
        colour: 'slate',
        emblem: 'key',
        scores: '001122000001',
        gear: 'Picks, a silk line, and a ring that wasn’t on the list.',
      },
      {
        name: 'Dorran Pike',
        concept: 'Collector of other people’s debts',
        colour: 'rust',
        emblem: 'sword',
        scores: '100000220200',
        gear: 'A weighted cane, a ledger, and a bad knee in wet weather.',
      },
      {
        name: 'Vesper Lune',
        concept: 'Medium, half of it honest',
        colour: 'plum',
        emblem: 'eye',
        scores: '020000002012',
        gear: 'A black veil, calling cards in four names, and a bell with no clapper.',
      },
    ],
  ],
];

/** The preset's, whichever of its optional rules are on. House rules have none. */
export function readyMadeFor(rules: RuleSet): Partial<Character>[] {
  const [, sketches = []] = SKETCHES.find(([preset]) => preset === presetOf(rules)?.rules) ?? [];
  return sketches.map((sketch) => readyMade(rules, sketch));
}
