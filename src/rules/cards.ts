import type { ActionOf } from './action.ts';
import type { Character } from './character.ts';
import { heal, NO_HIT, shrinkHit } from './hp.ts';
import { byId, type Card, type CardDesign, withItem, withoutItem } from './items.ts';
import { nameOf } from './notation.ts';
import { type Refusal, refuse } from './refusal.ts';
import { reroll } from './rolls.ts';
import { hasHp, isDown, isOut } from './status.ts';
import { eraseStress, loseHp, markStress, overflows, wayBack } from './stress.ts';

export const NO_CARDS = refuse('These rules have no feature cards.');

/** These work by being held, and are never paid for. */
export function worksByItself(card: CardDesign): boolean {
  return card.effect === 'passive' || card.effect === 'unhurt';
}

function whyUnusable(character: Character, card: Card): Refusal | undefined {
  if (worksByItself(card)) return refuse(`${nameOf(card)} works by itself.`);
  if (isOut(character)) return refuse(`A character who is out can’t use cards. ${wayBack(character)}`);
  const softensDowningHit = card.effect === 'reduce' && (character.hit?.hpBefore ?? 0) > 0;
  if (isDown(character) && !softensDowningHit) {
    return refuse('A Down character can use no card, except to reduce the hit that downed them.');
  }
  if (card.used && card.limit !== 'none')
    return refuse(`${nameOf(card)} works once per ${card.limit}, and has been used.`);
  if (card.hpCost > 0 && !hasHp(character)) return refuse(`${nameOf(card)} costs HP, and these rules have none.`);
  return undefined;
}

function pay(character: Character, card: Card, stress: number): Character {
  const paid = loseHp(markStress(character, stress), card.hpCost);
  return card.limit === 'none' ? paid : { ...paid, cards: withItem(paid.cards, { ...card, used: true }) };
}

/** Legality first, then the cost, then the effect. */
export function playCard(character: Character, action: ActionOf<'useCard'>): Character | Refusal {
  if (!character.rules.cards) return NO_CARDS;
  const card = byId(character.cards, action.card);
  if (!card) return refuse('That card isn’t on this sheet.');
  const refusal = whyUnusable(character, card);
  if (refusal) return refusal;
  const cost = card.stressCost ?? action.cost;
  if (cost === undefined) return refuse(`Choose how much stress to spend on ${nameOf(card)}.`);

  const paid = pay(character, card, cost);
  if (isOut(paid) && (card.effect === 'reroll' || card.effect === 'recover')) {
    return refuse(`Paying for ${nameOf(card)} would put the character out before it could help.`);
  }
  switch (card.effect) {
    case 'recover':
      return eraseStress(paid, card.amount);
    case 'heal':
      return heal(paid, card.amount);
    case 'reduce':
      return character.hit
        ? shrinkHit(character, character.hit, card.amount, (unhit) => pay(unhit, card, cost))
        : NO_HIT;
    case 'reroll':
      return reroll(paid, action.thrown ?? { kind: 'untold' }, {
        hp: paid.hp < character.hp,
        broke: overflows(character, cost),
      });
    case 'avoid':
      return paid.newCondition === null
        ? paid
        : { ...paid, conditions: withoutItem(paid.conditions, paid.newCondition) };
    default:
      return paid;
  }
}

/** Stands in for a use whose choices aren't made yet, to ask whether the card can be used at all. */
export function trialUse(card: Card): ActionOf<'useCard'> {
  return { type: 'useCard', card: card.id, cost: 1, thrown: { kind: 'judged', passed: false } };
}

/** What the player must be told before paying: "costs 2 HP", "puts you out", both, or nothing. */
export function warningFor(character: Character, card: Card, cost: number): string {
  const unhit = card.effect === 'reduce' && character.hit ? { ...character, hp: character.hit.hpBefore } : character;
  const paid = pay(unhit, card, cost);
  const warnings = [paid.hp < unhit.hp && `costs ${unhit.hp - paid.hp} HP`, isOut(paid) && 'puts you out'];
  return warnings.filter(Boolean).join(' and ');
}

export function costInWords(card: CardDesign): string {
  if (worksByItself(card)) return 'Always on';
  const stress = card.stressCost === null ? 'Any Stress' : card.stressCost > 0 && `${card.stressCost} Stress`;
  return [stress, card.hpCost > 0 && `${card.hpCost} HP`].filter(Boolean).join(' + ') || 'Free';
}

/** What the sheet itself does with the card, written from its settings. */
export function effectInWords(card: CardDesign): string {
  const { amount, boxes } = card;
  const effect = {
    text: '',
    passive: '',
    recover: `Recover ${amount} Stress.`,
    heal: `Heal ${amount} HP.`,
    reduce: `Take ${amount} less damage from a hit.`,
    reroll: 'Reroll a failed check.',
    boost: `Add ${amount} to a teammate’s next roll.`,
    avoid: 'Avoid a condition.',
    unhurt: `Recover ${amount} Stress on ending a turn unhurt.`,
  }[card.effect];
  const size = Math.abs(boxes);
  return [
    effect,
    boxes !== 0 && `${size} ${boxes > 0 ? 'more' : 'fewer'} stress ${size === 1 ? 'box' : 'boxes'}.`,
    card.limit !== 'none' && !worksByItself(card) && `Once per ${card.limit}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** All that a card says: its own text, then what the sheet does with it. */
export function cardInWords(card: CardDesign): string {
  return `${card.text} ${effectInWords(card)}`.trim();
}
