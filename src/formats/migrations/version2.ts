import { each, fields, isRecord, type Migration, record } from './step.ts';

/**
 * In version 1 an answer acted on whichever hit, roll, condition, task or call was open. Giving them all one id, and
 * every answer that id, keeps that meaning.
 */
const id = '';
const ANSWERS = ['resist', 'useCard', 'withdrawLastTask', 'answerLastTask', 'declineDeathRoll', 'rollForDeath'];

const action = record((old) => (ANSWERS.includes(old.type as string) ? { ...old, answers: id } : old));

function holds(items: unknown, itemId: unknown): boolean {
  return Array.isArray(items) && items.some((item) => isRecord(item) && item.id === itemId);
}

const character = record(({ hit, newCondition, lastTask, deathRoll, ...old }) => ({
  ...old,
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
  file: fields({ characters: each(fields({ character })) }),
};
