import { isCampaignAction, type Action, type ActionOf } from './action.ts';
import { callInWords } from './calls.ts';
import { effectInWords, kindAnsweredBy, requestAnswered } from './cards.ts';
import type { Character, LastRoll, ListName } from './character.ts';
import { diceInWords, workingOut } from './dice/dice.ts';
import { healingTicks, takeHarm } from './harm.ts';
import { byId } from './items.ts';
import { signed } from './notation.ts';
import { sum } from './numbers.ts';
import { outcomeName, rawDamageOf, verdictInWords, type Rolled } from './outcome.ts';
import { isRefusal } from './refusal.ts';
import { requestNamed } from './requests.ts';
import { resultNamed } from './secondChances.ts';
import { ruleChanges } from './settings.ts';
import { bestInWords } from './teamwork.ts';
import { inAList, nameOf, plural, sentence } from './words.ts';

export const ITEM_NAMES: Record<ListName, string> = {
  stats: 'stat',
  aspects: 'Aspect',
  actions: 'action',
  traumas: 'trauma',
  tags: 'tag',
  cards: 'card',
  conditions: 'condition',
  counters: 'counter',
  weapons: 'weapon',
  notes: 'note',
};

function aside(words: string | undefined): string {
  return words?.trim() ? ` (${words.trim()})` : '';
}

function item(list: ListName, named: { name: string } | undefined): string {
  return named?.name.trim() ? `the ${ITEM_NAMES[list]} ${named.name}` : `an unnamed ${ITEM_NAMES[list]}`;
}

function saved(character: Character, list: ListName, next: { id: string; name: string }): string {
  const held = byId<{ id: string; name: string }>(character[list], next.id);
  if (!held) return `Added ${item(list, next)}`;
  return held.name === next.name || held.name === ''
    ? `Edited ${item(list, next)}`
    : `Renamed ${item(list, held)} to ${nameOf(next)}`;
}

function edited(
  character: Character,
  list: ListName,
  { id, changes }: { id: string; changes: { name?: string } },
): string {
  const held = byId<{ id: string; name: string }>(character[list], id);
  return held ? saved(character, list, { ...held, ...changes }) : `Edited a removed ${ITEM_NAMES[list]}`;
}

/** The latest die of a roll, and what the roll now comes to. */
function rolled(roll: Rolled): string {
  const verdict = verdictInWords(roll);
  return workingOut(roll.check, roll.second ?? roll.thrown) + (verdict && `. ${verdict}`);
}

const PURPOSES = { resist: 'Resisted with', vice: 'Indulged a vice with', heal: 'Was treated with' };

function howRolled({ check, ally }: ActionOf<'roll'>): string {
  if (check.weapon) return `Attacked with ${nameOf(check.weapon, 'a weapon')}:`;
  if (check.purpose) return PURPOSES[check.purpose];
  if (check.group !== undefined) return `Rolled in ${ally ? `${nameOf(ally)}’s` : 'the'} group action:`;
  if (check.call !== undefined) return 'Answered the call:';
  return check.stake === null ? 'Rolled' : 'Rolled a Resistance Check:';
}

function firstRoll(action: ActionOf<'roll'>): string {
  const { pushes, secret } = action.check;
  const asides = [pushes?.includes('effect') && 'pushed for effect', secret && 'in secret'];
  return `${howRolled(action)} ${rolled(action)}${aside(asides.filter(Boolean).join(', '))}`;
}

function harmTaken(character: Character, action: ActionOf<'takeHarm'>): string {
  const next = takeHarm(character, action);
  const level = (isRefusal(next) ? undefined : byId(next.conditions, action.id)?.level) ?? action.level;
  const moved = level === action.level ? '' : `, which moves up to level ${level}`;
  return `Took level ${action.level} harm${aside(action.name)}${moved}`;
}

/** `deed` alone where the roll has gone. */
function revised(deed: string, roll: LastRoll | undefined, changes: Partial<Rolled>): string {
  return roll ? `${deed}: ${rolled({ ...roll, ruled: undefined, judged: undefined, ...changes })}` : deed;
}

function boonsBought(character: Character, { on, tag }: ActionOf<'spendBoon'>): string {
  const tagName = nameOf(byId(character.tags, tag));
  return {
    stress: 'a boon on stress',
    tag: boonSpent(tagName),
    drive: 'two boons on Drive',
    story: 'a boon on the story',
  }[on];
}

function usedCard(character: Character, action: ActionOf<'useCard'>): string {
  const card = byId(character.cards, action.card);
  const used = `Used ${nameOf(card, 'a card')}`;
  const request = card && requestAnswered(character, card, action.answers);
  if (request?.kind === 'roll' && character.lastRoll)
    return `${used} and rolled again: ${rolled({ check: character.lastRoll.check, thrown: action.thrown ?? { kind: 'untold' } })}`;
  if (request?.kind === 'condition')
    return `${used} to avoid being ${nameOf(byId(character.conditions, request.condition))}`;
  if (card && kindAnsweredBy(card) && !request) return action.answers ? used : `${used}, for its cost alone`;
  const attack = card?.effect === 'damage' ? resultNamed(character, action.answers) : undefined;
  const raw = attack && rawDamageOf(attack);
  if (card && attack) return `${used}, and the hit deals ${raw ? raw + card.amount : `${card.amount} more`} raw damage`;
  if (card?.effect === 'boost' && action.ally) return `${used} to boost ${nameOf(action.ally)} by ${card.amount}`;
  const words = card && (card.effect === 'damage' ? effectInWords(card) : card.text.trim() || effectInWords(card));
  return words ? `${used}: “${sentence(words)}”` : used;
}

function boonSpent(tagName: string | undefined): string {
  return tagName === undefined ? 'a boon' : `two boons to recover ${tagName}`;
}

function judged(character: Character, { answers, outcome }: ActionOf<'verdict'>): string {
  const roll = resultNamed(character, answers);
  return roll ? verdictInWords({ ...roll, judged: outcome }) : outcomeName(outcome);
}

export function thrownInWords({ dice, faces, secret }: ActionOf<'throwDice'>): string {
  return `Threw ${diceInWords(dice)}${secret ? ' in secret' : ''}: ${faces.length > 1 ? `${faces.join(' + ')} = ` : ''}${sum(faces)}`;
}

const BANES_BOUGHT = {
  stress: 'a bane on stress',
  tension: 'two banes on Tension',
  complication: 'a bane on a complication',
};

function deathRolled(die: number): string {
  return `Consented to a death roll and rolled ${die}${die === 1 || die === 20 ? '' : ': alive, but still out'}`;
}

/** What was done and why, in the past tense and with no full stop. `character` is the sheet before the action. */
export function deedOf(character: Character, action: Action): string {
  if (isCampaignAction(action)) return 'Tried to change a scene';
  switch (action.type) {
    case 'takeStress':
      return `Took ${action.amount} stress${action.cause ? ` from ${action.cause}` : ''}${aside(action.note)}`;
    case 'eraseStress':
      return `Erased ${action.amount} stress as a correction`;
    case 'fadeStress':
      return `Recovered ${action.amount} stress over time`;
    case 'resolveBreak':
      return `Resolved the Stress Break${aside(action.note)}`;
    case 'takeDamage':
      return `Took ${action.amount} damage${aside(action.note)}`;
    case 'takeRawDamage':
      return `Took ${action.raw} raw damage against a threshold of ${character.threshold ?? 'none'}${aside(action.note)}`;
    case 'resist':
      return `Resisted ${action.amount} damage`;
    case 'heal':
      return `Healed ${action.amount} HP`;
    case 'boon': {
      const boons = boonSpent(action.tag === undefined ? undefined : nameOf(byId(character.tags, action.tag)));
      return action.from === undefined ? `Spent ${boons}` : `Got ${boons} from ${action.from}`;
    }
    case 'giveBoon':
      return `Gave ${nameOf(action.ally)} ${boonSpent(action.tagName)}`;
    case 'exhaustTag':
      return `Exhausted ${item('tags', byId(character.tags, action.tag))}`;
    case 'rest':
      return character.rules.fullRest === 'Rest' ? 'Rested' : 'Took Downtime';
    case 'quickRest':
      return 'Took a Quick Rest';
    case 'endTurn':
      return `Ended the turn ${character.hurt ? 'hurt' : 'unhurt'}`;
    case 'startFight':
      return 'Started a new fight';
    case 'beginTurn':
      return 'Began the turn';
    case 'leaveFight':
      return 'Left the fight';
    case 'callCheck':
      return `The GM called for ${callInWords(action.check)}`;
    case 'withdrawCall':
      return 'The GM ended the call';
    case 'verdict':
      return judged(character, action);
    case 'addBane':
      return 'The GM cashed a point of Tension for a bane';
    case 'setHurt':
      return `Marked this turn as ${action.hurt ? 'hurt' : 'unhurt'}`;
    case 'useCard':
      return usedCard(character, action);
    case 'boost':
      return `Got a boost of ${action.amount} from ${action.from} for the next roll`;
    case 'roll':
      return firstRoll(action);
    case 'assist':
      return `Assisted ${nameOf(action.ally, 'a teammate')}`;
    case 'beAssisted':
      return `Got a die from ${action.from} for the next action`;
    case 'leadGroup':
      return `Began a group action with ${action.stat}`;
    case 'addToGroup':
      return `Counted ${action.result.name}’s roll in the group action: ${outcomeName(action.result.outcome, character.rules).toLowerCase()}`;
    case 'endGroup':
      return `Ended the group action${aside(bestInWords(requestNamed(character, 'group', action.answers) ?? { results: [] }))}`;
    case 'takeHarm':
      return harmTaken(character, action);
    case 'lowerHarm':
      return `Lowered ${nameOf(byId(character.conditions, action.harm), 'a harm')} by a level${action.armour ? ' with armour' : ''}`;
    case 'treatHarm':
      return `Healed by ${plural(healingTicks(action.outcome), 'tick')}`;
    case 'markArmour':
      return action.by > 0 ? 'Spent armour' : 'Got armour back';
    case 'newJob':
      return 'Began a new job';
    case 'goWithout':
      return 'Went without a vice';
    case 'settleOverindulging':
      return 'Told what came of overindulging';
    case 'nameTrauma':
      return `Named the trauma ${nameOf(action, 'nothing yet')}`;
    case 'doubleDown':
      return revised('Doubled down', resultNamed(character, action.answers), { second: action.thrown });
    case 'correctRoll':
      return revised('Corrected the roll', resultNamed(character, action.answers), {
        [character.lastRoll?.second ? 'second' : 'thrown']: action.thrown,
      });
    case 'setOutcome':
      return `Set the outcome to ${outcomeName(action.outcome).toLowerCase()}`;
    case 'spendBoon':
      return `Spent ${boonsBought(character, action)}`;
    case 'spendBane':
      return `The GM spent ${BANES_BOUGHT[action.on]}`;
    case 'throwDice':
      return thrownInWords(action);
    case 'buyTag':
      return `Bought ${item('tags', action)}`;
    case 'raiseTag':
      return `Raised ${item('tags', byId(character.tags, action.tag))} to ${action.to}✦`;
    case 'gainCondition':
      return `Gained ${item('conditions', action.condition)}`;
    case 'count':
      return `Counted ${signed(action.by)}`;
    case 'earn':
      return `Earned ${action.amount} experience`;
    case 'spend':
      return `Spent ${action.amount} experience`;
    case 'offerLastTask':
      return `Offered a last task${aside(action.task)}`;
    case 'withdrawLastTask':
      return 'Withdrew the last task';
    case 'answerLastTask':
      return `The GM ${action.approved ? 'approved' : 'refused'} the last task${aside(requestNamed(character, 'lastTask', action.answers)?.task)}`;
    case 'callDeathRoll':
      return 'The GM called for a death roll';
    case 'declineDeathRoll':
      return 'Declined the death roll';
    case 'rollForDeath':
      return deathRolled(action.die);
    case 'revive':
      return 'Corrected a mistaken death';
    case 'write':
      return action.text ? `Set the ${action.field} to “${action.text}”` : `Cleared the ${action.field}`;
    case 'setLook':
      return `Changed the ${inAList(Object.keys(action.look)) || 'look'}`;
    case 'setPicture':
      return action.picture === null ? 'Removed the picture' : 'Changed the picture';
    case 'setBoxes':
      return 'Changed the track';
    case 'setMaxHp':
      return 'Changed the maximum HP';
    case 'setThreshold':
      return `Set the Serious threshold to ${action.threshold ?? 'none'}`;
    case 'setExperience':
      return 'Corrected experience';
    case 'setRules':
      return `Changed the rules${aside(ruleChanges(character.rules, { ...character.rules, ...action.rules }).join('; '))}`;
    case 'saveTag':
      return `${saved(character, 'tags', action.tag)} (${action.tag.stars}✦)`;
    case 'saveCard':
      return saved(character, 'cards', action.card);
    case 'saveStat':
      return `${saved(character, action.list, action.stat)} (${action.stat.value})`;
    case 'saveCounter':
      return saved(character, 'counters', action.counter);
    case 'saveWeapon':
      return saved(character, 'weapons', action.weapon);
    case 'editWeapon':
      return edited(character, 'weapons', action);
    case 'move':
      return `Moved ${item(action.list, byId<{ id: string; name: string }>(character[action.list], action.id))}`;
    case 'editTag':
      return edited(character, 'tags', action) + aside(action.changes.stars?.toString().concat('✦'));
    case 'editCard':
      return edited(character, 'cards', action);
    case 'editStat':
      return edited(character, action.list, action) + aside(action.changes.value?.toString());
    case 'editCounter':
      return edited(character, 'counters', action);
    case 'writeNote':
      return saved(character, 'notes', {
        id: action.id,
        name: action.name ?? byId(character.notes, action.id)?.name ?? '',
      });
    case 'remove':
      return `Removed ${item(action.list, byId<{ id: string; name: string }>(character[action.list], action.id))}`;
    case 'bench':
      return action.benched ? 'Went to the bench' : 'Rejoined the party';
    case 'bin':
      return action.binned ? 'Moved to the bin' : 'Restored from the bin';
    case 'swap':
      return action.binned ? 'Replaced by an imported sheet' : 'Updated from an import';
  }
}

/** What one action did to several characters, leaving out whatever would be true of only some of them. */
export function groupDeedOf(characters: Character[], action: Action): string {
  if (action.type === 'takeRawDamage')
    return `Took ${action.raw} raw damage, each against their own threshold${aside(action.note)}`;
  if (action.type === 'setRules') return 'Changed the rules';
  if (action.type === 'saveCard') return `Added ${item('cards', action.card)}`;
  const deeds = new Set(characters.map((character) => deedOf(character, action)));
  return [...deeds].join(' / ');
}
