import { type Action, isPlay } from './action.ts';
import { playCard } from './cards.ts';
import { brokenLimit, type Character } from './character.ts';
import * as death from './death.ts';
import * as edits from './edits.ts';
import { heal, resist, takeDamage, takeRawDamage } from './hp.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { endTurn, quickRest, rest, setHurt, startFight } from './rest.ts';
import { boost, roll } from './rolls.ts';
import { isOut } from './status.ts';
import { eraseStress, recoverStress, resolveBreak, takeStress } from './stress.ts';
import { boon, exhaustTag, NO_TAGS } from './tags.ts';
import { count, gainCondition, setExperience } from './tallies.ts';

/** Raised whenever a release changes what an action does, so that stored history is not replayed by new rules. */
export const RULES_VERSION = 1;

export const DEAD = refuse('A dead character takes no more actions.');

function carryOut(character: Character, action: Action): Character | Refusal {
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
      return takeDamage(character, action.amount);
    case 'takeRawDamage':
      return takeRawDamage(character, action.raw);
    case 'resist':
      return resist(character, action.amount);
    case 'heal':
      return heal(character, action.amount);
    case 'boon':
      return boon(character, action.tag);
    case 'giveBoon':
      return character.rules.tags ? character : NO_TAGS;
    case 'exhaustTag':
      return exhaustTag(character, action.tag);
    case 'rest':
      return rest(character);
    case 'quickRest':
      return quickRest(character);
    case 'endTurn':
      return endTurn(character);
    case 'startFight':
      return startFight(character);
    case 'setHurt':
      return setHurt(character, action.hurt);
    case 'useCard':
      return playCard(character, action);
    case 'boost':
      return boost(character, action.amount);
    case 'roll':
      return roll(character, action.check, action.thrown);
    case 'gainCondition':
      return gainCondition(character, action.condition);
    case 'count':
      return count(character, action.counter, action.by);
    case 'earn':
      return setExperience(character, character.earned + action.amount, character.spent);
    case 'spend':
      return setExperience(character, character.earned, character.spent + action.amount);
    case 'offerLastTask':
      return death.offerLastTask(character, action.task);
    case 'withdrawLastTask':
      return death.answerLastTask(character, false);
    case 'answerLastTask':
      return death.answerLastTask(character, action.approved);
    case 'callDeathRoll':
      return death.callDeathRoll(character);
    case 'declineDeathRoll':
      return death.declineDeathRoll(character);
    case 'rollForDeath':
      return death.rollForDeath(character, action.die);
    case 'revive':
      return death.revive(character);
    case 'write':
      return edits.setFields(character, { [action.field]: action.text });
    case 'setBoxes':
      return edits.setFields(character, { boxes: action.boxes });
    case 'setMaxHp':
      return edits.setMaxHp(character, action.maxHp);
    case 'setThreshold':
      return edits.setFields(character, { threshold: action.threshold });
    case 'setExperience':
      return setExperience(character, action.earned, action.spent);
    case 'setRules':
      return edits.setRules(character, action.rules);
    case 'saveTag':
      return edits.saveTag(character, action.tag);
    case 'saveCard':
      return edits.saveCard(character, action.card);
    case 'saveStat':
      return edits.saveItem(character, action.list, action.stat);
    case 'saveCounter':
      return edits.saveCounter(character, action.counter);
    case 'writeNote':
      return edits.writeNote(character, action);
    case 'remove':
      return edits.remove(character, action.list, action.id);
    case 'bench':
      return edits.setFields(character, { benched: action.benched });
    case 'bin':
      return edits.setFields(character, { binned: action.binned });
  }
}

/** Closes each chance that the action has let pass: to soften a hit, reroll, avoid a condition or roll for death. */
function lapse(before: Character, action: Action, after: Character): Character {
  const next = { ...after };
  const marksMoved = after.stress !== before.stress || after.hp !== before.hp;
  if (marksMoved && after.hit === before.hit) next.hit = null;
  if ((isPlay(action) || marksMoved) && after.lastRoll?.open && after.lastRoll === before.lastRoll) {
    next.lastRoll = { ...after.lastRoll, open: false };
  }
  if (isPlay(action) && action.type !== 'gainCondition') next.newCondition = null;
  if (!isOut(after) || (after.deathRoll === 'called' && !after.rules.deathRoll)) next.deathRoll = 'none';
  return next;
}

/** The character after this action, or why it can't be taken. The only way that the game changes a character. */
export function apply(character: Character, action: Action): Character | Refusal {
  const play = isPlay(action);
  if (play && character.dead) return DEAD;
  const outcome = carryOut(character, action);
  if (isRefusal(outcome)) return outcome;
  const mayGrow = !play || action.type === 'gainCondition';
  const limit = mayGrow ? brokenLimit(outcome) : undefined;
  if (limit) return refuse(limit);
  return lapse(character, action, play ? outcome : edits.refitTrack(character, outcome));
}

export function allows(character: Character, action: Action): boolean {
  return !isRefusal(apply(character, action));
}
