import { same } from '../../rules/same.ts';
import { each, fields, isRecord, record, type Migration, type Raw } from './step.ts';

/**
 * In version 1 an answer acted on whichever hit, roll, condition, task or call was open. Giving them all one id, and
 * every answer that id, keeps that meaning.
 */
const id = '';
const ANSWERS = ['resist', 'useCard', 'withdrawLastTask', 'answerLastTask', 'declineDeathRoll', 'rollForDeath'];

const STARS = {
  boxes: 8,
  bands: [2, 4, 6].map((from) => ({ from, modifier: -from / 2 })),
  fullIsOut: true,
  overflow: false,
  hp: 0,
  tags: true,
  cards: false,
  quickRest: 0,
  fullRest: 'Rest',
  dice: 'd20',
};
const COMBINED = { ...STARS, overflow: true, hp: 5, cards: true, quickRest: 1 };
const PRESSURE = { ...COMBINED, boxes: 5, bands: [], fullIsOut: false, tags: false, fullRest: 'Downtime', dice: 'd4' };

/** Version 1's presets gain what their games have. House rules stay as they played. */
const rules = record((old) => {
  const is = (preset: Raw): boolean => Object.entries(preset).every(([setting, value]) => same(old[setting], value));
  const hasStars = is(STARS) || is(COMBINED);
  return {
    ...old,
    name: '',
    traumas: 0,
    harm: false,
    armour: 0,
    vice: false,
    criticals: hasStars ? 2 : 0,
    drive: hasStars,
    attacks: is(PRESSURE),
  };
});

/** The library's Berserker was only text. */
const card = record((old) =>
  old.effect === 'text' && old.text === 'A close-combat hit deals 2 more damage.'
    ? { ...old, effect: 'damage', amount: 2, text: 'Close combat.' }
    : old,
);

const action = record((old) => ({
  ...old,
  ...(ANSWERS.includes(old.type as string) && { answers: id }),
  ...(old.type === 'setRules' && { rules: rules(old.rules) }),
  ...(old.type === 'saveCard' && { card: card(old.card) }),
}));

const NEW_COUNTERS = [
  { setting: 'drive', named: /^drive$/i, name: 'Drive', value: 0, use: { role: 'drive' } },
  {
    setting: 'attacks',
    named: /^(action )?load$/i,
    name: 'Load',
    value: -1,
    use: { role: 'load', resets: 'turn', resetTo: -1 },
  },
];

/** A counter that was kept by hand for Drive or Load becomes the rules' own, with its value. */
function counters(old: unknown, settings: unknown): unknown {
  if (!Array.isArray(old) || !isRecord(settings)) return old;
  return NEW_COUNTERS.reduce((sofar: unknown[], { setting, named, name, value, use }) => {
    const own = sofar.filter(isRecord).find((counter) => settings[setting] && named.test(String(counter.name).trim()));
    if (own) return sofar.map((counter) => (counter === own ? { ...own, ...use } : counter));
    return [{ id: `rules:${use.role}`, name, max: null, value, ...use }, ...sofar];
  }, old);
}

function holds(items: unknown, itemId: unknown): boolean {
  return Array.isArray(items) && items.some((item) => isRecord(item) && item.id === itemId);
}

const character = record(({ hit, newCondition, lastTask, deathRoll, ...old }) => ({
  ...old,
  rules: rules(old.rules),
  cards: each(card)(old.cards),
  counters: counters(old.counters, rules(old.rules)),
  weapons: [],
  actions: [],
  traumas: [],
  predecessor: null,
  formerBoxes: {},
  formerMaxHp: {},
  madeDeathRoll: deathRoll === 'made',
  requests: [
    isRecord(hit) && { ...hit, kind: 'hit', id },
    isRecord(old.lastRoll) && old.lastRoll.open === true && { kind: 'roll', id },
    holds(old.conditions, newCondition) && { kind: 'condition', id, condition: newCondition },
    typeof lastTask === 'string' && { kind: 'lastTask', id, task: lastTask },
    deathRoll === 'called' && { kind: 'deathRoll', id },
  ].filter(Boolean),
}));

/** A boon or boost from another player was tied to its payment by its writer. Now it shares that payment's batch. */
const entry = record((old) => ({
  ...old,
  action: action(old.action),
  ...(isRecord(old.by) && old.by.role === 'ally' && { batch: old.writer }),
}));

export const toVersion2: Migration = {
  journal: fields({ base: character, character, lines: each(entry) }),
  entry,
  draft: action,
  table: fields({ rules }),
  file: fields({ characters: each(fields({ character })) }),
};
