import type { Action } from './action.ts';
import type { Character } from './character.ts';
import { byId } from './items.ts';
import { groupResultOf } from './teamwork.ts';
import { nameOf } from './words.ts';

/** The id of the teammate whom this action pays to help, if it does. */
export function allyOf(action: { type: string; ally?: { id: string } }): string | undefined {
  return action.ally?.id;
}

/** What a teammate gets from the action that paid for it: a boon, a card's boost, an assist, or a result in their group action. */
export function benefitOf(giver: Character, payment: Action, ally: Character): Action | undefined {
  const from = nameOf(giver);
  if (payment.type === 'giveBoon') {
    if (payment.tagName === undefined) return { type: 'boon', from };
    const named = ally.tags.filter((tag) => nameOf(tag) === payment.tagName);
    return { type: 'boon', from, tag: (named.find((tag) => tag.exhausted) ?? named[0])?.id ?? '' };
  }
  if (payment.type === 'assist') return { type: 'beAssisted', from };
  if (payment.type === 'roll') {
    const { check, thrown } = payment;
    return { type: 'addToGroup', answers: check.group ?? '', result: groupResultOf(giver, check, thrown) };
  }
  const card = payment.type === 'useCard' ? byId(giver.cards, payment.card) : undefined;
  return card?.effect === 'boost' ? { type: 'boost', amount: card.amount, from } : undefined;
}
