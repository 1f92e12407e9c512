import type { ActionOf } from './action.ts';
import { Character } from './character.ts';
import { Check, Throw } from './dice/check.ts';
import { D6 } from './dice/d6.ts';
import { diceOf, outcomeOfThrow } from './dice/dice.ts';
import { tooMany } from './fields.ts';
import { nothingToDo, refuse, type Refusal } from './refusal.ts';
import { closeRequests, GroupResult, openRequest, requestNamed, UNNAMED } from './requests.ts';
import { isOut } from './status.ts';
import { markStress, wayBack } from './stress.ts';
import { nameOf } from './words.ts';

// Assists and group actions.

const NO_TEAMWORK = refuse('Those dice have no assists or group actions.');
const GROUP_OVER = refuse('That group action is over.');

export function assist(character: Character): Character | Refusal {
  return diceOf(character.rules).hasEffort ? (whyNotAble(character) ?? markStress(character, 1)) : NO_TEAMWORK;
}

function whyNotAble(character: Character): Refusal | undefined {
  return isOut(character) ? refuse(`A character who is out can’t help. ${wayBack(character)}`) : undefined;
}

export function beAssisted(character: Character, from: string): Character | Refusal {
  if (!diceOf(character.rules).hasEffort) return NO_TEAMWORK;
  const { assistedBy } = character;
  return assistedBy === undefined
    ? { ...character, assistedBy: from }
    : refuse(`${assistedBy} is already assisting, and only one can.`);
}

export function leadGroup(character: Character, { stat, opens = UNNAMED }: ActionOf<'leadGroup'>): Character | Refusal {
  if (!diceOf(character.rules).hasEffort) return NO_TEAMWORK;
  return whyNotAble(character) ?? openRequest(character, { kind: 'group', id: opens, stat, results: [] });
}

/** The leader takes 1 stress for each bad result, their own included. */
export function addToGroup(leader: Character, id: string, result: GroupResult): Character | Refusal {
  const group = requestNamed(leader, 'group', id);
  if (!group) return GROUP_OVER;
  if (hasRolledIn(group, result)) return refuse(`${result.name} has already rolled in that group action.`);
  if (group.results.length === 100) return refuse(tooMany('results in a group action', 100));
  return openRequest(markStress(leader, Number(result.outcome < 0)), { ...group, results: [...group.results, result] });
}

export function hasRolledIn(
  { results }: { results: GroupResult[] },
  { name, seat }: Pick<GroupResult, 'name' | 'seat'>,
): boolean {
  return results.some((result) => result.seat === seat && result.name === name);
}

/** How a group action's results name this character. */
export function groupMemberOf(character: Character): Pick<GroupResult, 'name' | 'seat'> {
  return { name: nameOf(character), seat: character.seat };
}

export function groupResultOf(character: Character, check: Check, thrown: Throw): GroupResult {
  return { ...groupMemberOf(character), outcome: outcomeOfThrow(check, thrown) ?? -1 };
}

export function endGroup(character: Character, id: string): Character | Refusal {
  return requestNamed(character, 'group', id) ? closeRequests(character, 'group') : nothingToDo(GROUP_OVER.refused);
}

/** "best of 3: partial success". The best single result counts for everyone. */
export function bestInWords({ results }: { results: GroupResult[] }): string {
  const [best] = results.toSorted((one, other) => other.outcome - one.outcome);
  return best ? `best of ${results.length}: ${D6.words.outcomes?.[best.outcome]?.toLowerCase()}` : 'nobody has rolled';
}
