import { isCampaignAction, isPlay, type Action, type CharacterAction } from './action.ts';
import { statCalled } from './attributes.ts';
import { addBane, giveBoon, spendBane, spendBoon } from './boons.ts';
import { callCheck, noteAnswer, withdrawCall } from './calls.ts';
import { playCard } from './cards.ts';
import { changeRules } from './changeRules.ts';
import { brokenLimit, type Character } from './character.ts';
import { count } from './counters.ts';
import * as death from './death.ts';
import * as edits from './edits.ts';
import { lowerHarm, markArmour, takeHarm, treatHarm } from './harm.ts';
import { heal, resist, takeDamage, takeRawDamage } from './hp.ts';
import { byId } from './items.ts';
import { writeNote } from './notes.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { beginTurn, endTurn, leaveFight, newJob, quickRest, rest, setHurt, startFight } from './rest.ts';
import { boost, roll, throwFreely } from './rolls.ts';
import { correctRoll, doubleDown, giveVerdict, setOutcome } from './secondChances.ts';
import { hasHp, isFinished, isOut } from './status.ts';
import { eraseStress, recoverStress, resolveBreak, takeStress } from './stress.ts';
import { boon, buyTag, exhaustTag, raiseTag } from './tags.ts';
import { gainCondition, setExperience } from './tallies.ts';
import { addToGroup, assist, beAssisted, endGroup, leadGroup } from './teamwork.ts';
import { goWithout, settleOverindulging } from './vice.ts';

/** Raised whenever a release changes what an action does, so that stored history is not replayed by new rules. */
export const RULES_VERSION = 2;

export function whyFinished(character: Character): Refusal | undefined {
  return isFinished(character)
    ? refuse(`A ${character.dead ? 'dead' : 'retired'} character takes no more actions.`)
    : undefined;
}

function carryOut(character: Character, action: CharacterAction): Character | Refusal {
  switch (action.type) {
    case 'takeStress':
      return takeStress(character, action.amount);
    case 'eraseStress':
      return eraseStress(character, action.amount);
    case 'fadeStress':
      return recoverStress(character, action.amount, 'Time');
    case 'resolveBreak':
      return resolveBreak(character);
    case 'takeDamage':
      return takeDamage(character, action.amount, action.opens);
    case 'takeRawDamage':
      return takeRawDamage(character, action.raw, action.opens);
    case 'resist':
      return resist(character, action.amount, action.answers);
    case 'heal':
      return heal(character, action.amount);
    case 'boon':
      return boon(character, action.tag);
    case 'giveBoon':
      return giveBoon(character, action);
    case 'exhaustTag':
      return exhaustTag(character, action.tag);
    case 'rest':
      return rest(character);
    case 'quickRest':
      return quickRest(character);
    case 'endTurn':
      return endTurn(character, action.answers);
    case 'startFight':
      return startFight(character, action.inOrder);
    case 'beginTurn':
      return beginTurn(character, action.opens);
    case 'leaveFight':
      return leaveFight(character);
    case 'callCheck':
      return callCheck(character, action);
    case 'withdrawCall':
      return withdrawCall(character, action.answers);
    case 'verdict':
      return giveVerdict(character, action);
    case 'addBane':
      return addBane(character, action.answers);
    case 'setHurt':
      return setHurt(character, action.hurt);
    case 'useCard':
      return playCard(character, action);
    case 'boost':
      return boost(character, action.amount);
    case 'roll':
      return roll(character, action);
    case 'assist':
      return assist(character);
    case 'beAssisted':
      return beAssisted(character, action.from);
    case 'leadGroup':
      return leadGroup(character, action);
    case 'addToGroup':
      return addToGroup(character, action.answers, action.result);
    case 'endGroup':
      return endGroup(character, action.answers);
    case 'takeHarm':
      return takeHarm(character, action);
    case 'lowerHarm':
      return lowerHarm(character, action);
    case 'treatHarm':
      return treatHarm(character, action.outcome);
    case 'markArmour':
      return markArmour(character, action.by);
    case 'newJob':
      return newJob(character);
    case 'goWithout':
      return goWithout(character);
    case 'settleOverindulging':
      return settleOverindulging(character, action.answers);
    case 'nameTrauma':
      return edits.edit(character.traumas, { id: action.id, changes: { name: action.name.trim() } }, (trauma) =>
        edits.saveItem(character, 'traumas', trauma),
      );
    case 'doubleDown':
      return doubleDown(character, action);
    case 'correctRoll':
      return correctRoll(character, action);
    case 'setOutcome':
      return setOutcome(character, action);
    case 'spendBoon':
      return spendBoon(character, action);
    case 'spendBane':
      return spendBane(character, action);
    case 'throwDice':
      return throwFreely(character, action);
    case 'buyTag':
      return buyTag(character, action);
    case 'raiseTag':
      return raiseTag(character, action);
    case 'gainCondition':
      return gainCondition(character, action.condition, action.opens);
    case 'count':
      return count(character, action.counter, action.by);
    case 'earn':
      return setExperience(character, character.earned + action.amount, character.spent);
    case 'spend':
      return setExperience(character, character.earned, character.spent + action.amount);
    case 'offerLastTask':
      return death.offerLastTask(character, action.task, action.opens);
    case 'withdrawLastTask':
      return death.answerLastTask(character, false, action.answers);
    case 'answerLastTask':
      return death.answerLastTask(character, action.approved, action.answers);
    case 'callDeathRoll':
      return death.callDeathRoll(character, action.opens);
    case 'declineDeathRoll':
      return death.declineDeathRoll(character, action.answers);
    case 'rollForDeath':
      return death.rollForDeath(character, action.die, action.answers);
    case 'revive':
      return death.revive(character);
    case 'write':
      return edits.setFields(character, { [action.field]: action.text });
    case 'setLook':
      return edits.setFields(character, action.look);
    case 'setPicture':
      return edits.setFields(character, { picture: action.picture ?? undefined });
    case 'setBoxes':
      return edits.setFields(character, { boxes: action.boxes });
    case 'setMaxHp':
      return edits.setMaxHp(character, action.maxHp);
    case 'setThreshold':
      return edits.setFields(character, { threshold: action.threshold });
    case 'setExperience':
      return setExperience(character, action.earned ?? character.earned, action.spent ?? character.spent);
    case 'setRules':
      return changeRules(character, action.rules);
    case 'saveTag':
      return edits.saveTag(character, action.tag);
    case 'saveCard':
      return edits.saveCard(character, action.card);
    case 'saveStat':
      return edits.saveItem(character, action.list, action.stat);
    case 'saveCounter':
      return edits.saveCounter(character, action.counter);
    case 'saveWeapon':
      return edits.saveItem(character, 'weapons', action.weapon);
    case 'editWeapon':
      return edits.edit(character.weapons, action, (weapon) => edits.saveItem(character, 'weapons', weapon));
    case 'move':
      return edits.move(character, action);
    case 'editTag':
      return edits.edit(character.tags, action, (tag) => edits.saveTag(character, tag));
    case 'editCard':
      return edits.edit(character.cards, action, (card) => edits.saveCard(character, card));
    case 'editStat':
      return edits.edit(character[action.list], action, (stat) => edits.saveItem(character, action.list, stat));
    case 'editCounter':
      return edits.edit(character.counters, action, (counter) => edits.saveCounter(character, counter));
    case 'writeNote':
      return writeNote(character, action);
    case 'remove':
      return edits.remove(character, action.list, action.id);
    case 'bench':
      return edits.setFields(character, { benched: action.benched });
    case 'bin':
    case 'swap':
      return edits.setFields(character, { binned: action.binned });
  }
}

/** Closes each request that the action has left with nothing to answer. */
function lapse(before: Character, after: Character): Character {
  const marksMoved = after.stress !== before.stress || after.hp !== before.hp;
  const requests = after.requests.filter((request) => {
    if (request.kind === 'hit') return hasHp(after) && !(marksMoved && before.requests.includes(request));
    if (request.kind === 'condition') return byId(after.conditions, request.condition) !== undefined;
    if (request.kind === 'harm') return byId(after.conditions, request.harm) !== undefined;
    if (request.kind === 'call') return statCalled(after, request) !== undefined;
    return request.kind !== 'deathRoll' || (isOut(after) && after.rules.deathRoll);
  });
  return {
    ...after,
    requests: requests.length === after.requests.length ? after.requests : requests,
    madeDeathRoll: after.madeDeathRoll && isOut(after),
  };
}

/** The character after this action, or why it can't be taken. The only way that the game changes a character. */
export function apply(character: Character, action: Action): Character | Refusal {
  if (isCampaignAction(action)) return refuse('That is done to a scene, and not to a character.');
  const play = isPlay(action);
  const outcome = (play && whyFinished(character)) || carryOut(character, action);
  if (isRefusal(outcome)) return outcome;
  const mayGrow = !play || ['gainCondition', 'takeHarm', 'buyTag'].includes(action.type);
  const limit = mayGrow ? brokenLimit(outcome) : undefined;
  if (limit) return refuse(limit);
  return lapse(character, play ? noteAnswer(character, outcome) : edits.refitTrack(character, outcome));
}

export function allows(character: Character, action: Action): boolean {
  return !isRefusal(apply(character, action));
}
