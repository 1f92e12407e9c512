import type { Character } from './character.ts';
import { actionsUnder } from './creation.ts';
import { nothingToDo, type Refusal, refuse } from './refusal.ts';
import { closeRequests } from './requests.ts';
import { contradiction, type RuleSet } from './ruleSet.ts';
import { same } from './same.ts';

type Former = Record<string, number>;

/** Follows a setting from one number to another. An own number is put by, and comes back with the number it replaced. */
function follow(own: number, former: Former, from: number, to: number): [own: number, former: Former] {
  const { [to]: next = to, ...rest } = own === from || from === 0 ? former : { ...former, [from]: own };
  return [next, rest];
}

/** The damage taken carries over, but new rules neither put a character Down nor lift them. */
function withHpOf(character: Character, rules: RuleSet): Character {
  const [maxHp, formerMaxHp] = follow(character.maxHp, character.formerMaxHp, character.rules.hp, rules.hp);
  if (rules.hp === 0 || maxHp === character.maxHp) return { ...character, formerMaxHp };
  const damage = character.maxHp - character.hp;
  const hp = damage > 0 && character.hp === 0 ? 0 : Math.max(1, maxHp - damage);
  return { ...closeRequests(character, 'hit'), maxHp, hp, formerMaxHp };
}

/** Nothing that the new rules hide is lost, so changing back gives the same character. */
export function changeRules(character: Character, changes: Partial<RuleSet>): Character | Refusal {
  const rules = { ...character.rules, ...changes };
  const clash = contradiction(rules);
  if (clash) return refuse(clash);
  if (same(character.rules, rules)) return nothingToDo('Those are already the rules.');
  const [boxes, formerBoxes] = follow(character.boxes, character.formerBoxes, character.rules.boxes, rules.boxes);
  return { ...withHpOf(character, rules), rules, boxes, formerBoxes, actions: actionsUnder(rules, character.actions) };
}
