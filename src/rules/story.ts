import type { Action } from './action.ts';
import type { Character } from './character.ts';
import { deedOf } from './deeds.ts';
import { armourLeft, CATASTROPHIC, worstHarm } from './harm.ts';
import { requestsOf } from './requests.ts';
import { tollBetween, tollInWords } from './toll.ts';
import { byId } from './items.ts';
import { stars } from './notation.ts';
import { boxesOf, freeBoxes, hasHp, isDown, isOut, isRetired, modifierOf } from './status.ts';
import { capitalised, nameOf, plural, sentence } from './words.ts';

/** Each number that moved, as "stress 3 → 5". */
export function numbersMoved(before: Character, after: Character): string[] {
  return movesBetween(before, after).map(moveInWords);
}

type Move = [what: string, from: number, to: number];

function moveInWords([what, from, to]: Move): string {
  return `${what} ${from} → ${to}`.replaceAll(/ -(?=\d)/g, ' −');
}

function movesBetween(before: Character, after: Character): Move[] {
  const bothHaveHp = hasHp(before) && hasHp(after);
  const moves: Move[] = [
    ['boxes', boxesOf(before), boxesOf(after)],
    ['stress', before.stress, after.stress],
    ['maximum HP', bothHaveHp ? before.maxHp : after.maxHp, after.maxHp],
    ['HP', bothHaveHp ? before.hp : after.hp, after.hp],
    ['armour', armourLeft(before), armourLeft(after)],
    ['healing', before.healing ?? 0, after.healing ?? 0],
    ['worst harm', worstHarm(before), worstHarm(after)],
    ['total earned', before.earned, after.earned],
    ['total spent', before.spent, after.spent],
  ];
  return [...moves, ...counterMoves(before, after)].filter(([, from, to]) => from !== to);
}

function counterMoves(before: Character, after: Character): Move[] {
  if (before.counters === after.counters) return [];
  return after.counters.map((counter) => [
    nameOf(counter),
    byId(before.counters, counter.id)?.value ?? counter.value,
    counter.value,
  ]);
}

/** What an edit takes besides, as a sentence: HP, being in play, or part of a counter. Empty if it takes nothing. */
export function lossesBetween(before: Character, after: Character): string {
  const lowered = counterMoves(before, after).filter(([, from, to]) => to < from);
  const losses = [
    tollInWords(tollBetween(before, after), 'the character'),
    ...lowered.map((move) => `lowers ${moveInWords(move)}`),
  ];
  const words = losses.filter(Boolean).join(' and ');
  return words && `This ${words}.`;
}

/** Each change of state, as a short sentence. */
export function consequences(before: Character, after: Character): string[] {
  if (after.dead) return before.dead ? [] : ['Dead.'];
  const [wasOut, out] = [isOut(before), isOut(after)];
  const modifier = modifierOf(after);
  const modifierMoved = !out && (wasOut ? modifier !== 0 : modifier !== modifierOf(before));
  return [
    out !== wasOut && (out ? 'Out.' : 'No longer out.'),
    modifierMoved && (modifier === 0 ? 'Rolls are back to normal.' : `Rolls are now at ${stars(modifier)}.`),
    !out && freeBoxes(after) === 0 && freeBoxes(before) > 0 && 'Full.',
    after.stressBreak && !before.stressBreak && 'Stress Break.',
    after.traumas.length > before.traumas.length && 'Trauma.',
    isRetired(after) !== isRetired(before) && (isRetired(after) ? 'Retired.' : 'No longer retired.'),
    worstHarm(after) === CATASTROPHIC &&
      worstHarm(before) < CATASTROPHIC &&
      'Catastrophic harm: the table decides what follows.',
    requestsOf(after, 'overindulged').some((request) => !before.requests.includes(request)) && 'Overindulged.',
    isDown(after) !== isDown(before) && (isDown(after) ? 'Down.' : 'No longer Down.'),
  ].filter((words) => words !== false);
}

function tagsReturned(before: Character, action: Action): string[] {
  const count = action.type === 'rest' && before.rules.tags ? before.tags.filter((tag) => tag.exhausted).length : 0;
  return count > 0 ? [`${plural(count, 'tag')} recovered`] : [];
}

export function recount(deed: string, before: Character, after: Character, alsoMoved: string[] = []): string {
  const moves = [...numbersMoved(before, after), ...alsoMoved].join(', ');
  // A deed that has its own colon or full stop gives the numbers a sentence of their own.
  const joined = /[:.]/.test(deed) ? `${sentence(deed)} ${capitalised(moves)}` : `${deed}: ${moves}`;
  return [sentence(moves ? joined : deed), ...consequences(before, after)].join(' ');
}

/** The history line: what, why, before and after. */
export function tell(before: Character, action: Action, after: Character): string {
  return recount(deedOf(before, action), before, after, tagsReturned(before, action));
}
