import { Action, type ActionOf } from './action.ts';
import type { Character } from './character.ts';
import { activeCounters, addTo } from './counters.ts';
import { trialThrow } from './dice/dice.ts';
import { type Toll, tollBetween } from './toll.ts';
import { heal, HIT_GONE, shrinkHit } from './hp.ts';
import { byId, Counter, withItem, withoutItem, type Card, type CardDesign, type Effect } from './items.ts';
import { LIMITS } from './limits.ts';
import { withMinus } from './notation.ts';
import { outcomeOf, rawDamageOf } from './outcome.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { latestRequest, type OpenRequest, type RequestKind, requestNamed } from './requests.ts';
import { reroll, resultNamed, ROLL_GONE } from './secondChances.ts';
import { hasHp, isDown, isOut } from './status.ts';
import { eraseStress, loseHp, markStress, wayBack } from './stress.ts';
import { nameOf } from './words.ts';

const NO_CARDS = refuse('These rules have no feature cards.');

/** These work by being held, and are never paid for. */
export function worksByItself(card: CardDesign): boolean {
  return card.effect === 'passive' || card.effect === 'unhurt';
}

/** The kind of request that each answering effect acts on, and what to say when that has gone. */
const ANSWERS: Partial<Record<Effect, { kind: RequestKind; gone: Refusal }>> = {
  reduce: { kind: 'hit', gone: HIT_GONE },
  reroll: { kind: 'roll', gone: ROLL_GONE },
  avoid: { kind: 'condition', gone: refuse('That condition can no longer be avoided.') },
};

/** Whether this card answers a hit, a roll or a condition, and which. */
export function kindAnsweredBy(card: CardDesign): RequestKind | undefined {
  return ANSWERS[card.effect]?.kind;
}

/** The open request that this use of the card names. */
export function requestAnswered(character: Character, card: Card, id: string | undefined): OpenRequest | undefined {
  const kind = kindAnsweredBy(card);
  return kind && requestNamed(character, kind, id);
}

function whyUnusable(character: Character, card: Card, request: OpenRequest | undefined): Refusal | undefined {
  if (worksByItself(card)) return refuse(`${nameOf(card)} works by itself.`);
  if (isOut(character)) return refuse(`A character who is out can’t use cards. ${wayBack(character)}`);
  const softensDowningHit = request?.kind === 'hit' && request.hpBefore > 0;
  if (isDown(character) && !softensDowningHit) {
    return refuse('A Down character can use no card, except to reduce the hit that downed them.');
  }
  if (card.used && card.limit !== 'none')
    return refuse(`${nameOf(card)} works once per ${card.limit}, and has been used.`);
  if (card.hpCost > 0 && !hasHp(character)) return refuse(`${nameOf(card)} costs HP, and these rules have none.`);
  const [counter, price] = [counterOf(character, card), -(card.counterBy ?? 0)];
  if (card.counter && price > 0 && price > (counter?.value ?? 0)) {
    return refuse(
      counter
        ? `${nameOf(card)} costs ${price} ${nameOf(counter)}, and there is ${withMinus(counter.value)}.`
        : `${nameOf(card)} is paid from a counter that isn’t on this sheet.`,
    );
  }
  return undefined;
}

function counterOf(character: Pick<Character, 'counters' | 'rules'>, card: CardDesign): Counter | undefined {
  return card.counter ? byId(activeCounters(character), card.counter) : undefined;
}

/** The id of the attack just made, if it dealt damage that a card can add to. */
export function openAttack(character: Character): string | undefined {
  const id = latestRequest(character, 'result')?.id;
  const roll = resultNamed(character, id);
  const hasHit = roll?.check.weapon && (roll.check.hidden ? (outcomeOf(roll) ?? 0) > 0 : rawDamageOf(roll));
  return hasHit ? id : undefined;
}

/** With no attack named, the card is only its text. */
function addDamage(character: Character, amount: number, attack: string | undefined): Character | Refusal {
  if (!attack) return character;
  const { lastRoll } = character;
  if (!lastRoll || attack !== openAttack(character)) return refuse('That attack is over.');
  return {
    ...character,
    lastRoll: { ...lastRoll, addedDamage: Math.min(LIMITS.tally, (lastRoll.addedDamage ?? 0) + amount) },
  };
}

function pay(character: Character, card: Card, stress: number): Character {
  const paid = addTo(
    loseHp(markStress(character, stress), card.hpCost),
    counterOf(character, card),
    card.counterBy ?? 0,
  );
  return card.limit === 'none' ? paid : { ...paid, cards: withItem(paid.cards, { ...card, used: true }) };
}

/** Legality first, then the cost, then the effect. */
export function playCard(character: Character, action: ActionOf<'useCard'>): Character | Refusal {
  if (!character.rules.cards) return NO_CARDS;
  const card = byId(character.cards, action.card);
  if (!card) return refuse('That card isn’t on this sheet.');
  const request = requestAnswered(character, card, action.answers);
  const gone = action.answers && !request ? ANSWERS[card.effect]?.gone : undefined;
  const refusal = whyUnusable(character, card, request) ?? gone;
  if (refusal) return refusal;
  const cost = card.stressCost ?? action.cost;
  if (cost === undefined) return refuse(`Choose how much stress to spend on ${nameOf(card)}.`);

  const paid = pay(character, card, cost);
  if (isOut(paid) && (card.effect === 'reroll' || card.effect === 'recover')) {
    return refuse(`Paying for ${nameOf(card)} would put the character out before it could help.`);
  }
  if (request?.kind === 'hit') return shrinkHit(character, request, card.amount, (unhit) => pay(unhit, card, cost));
  if (request?.kind === 'roll') return reroll(paid, action.thrown ?? { kind: 'untold' });
  if (request?.kind === 'condition') return { ...paid, conditions: withoutItem(paid.conditions, request.condition) };
  if (card.effect === 'damage') return addDamage(paid, card.amount, action.answers);
  if (card.effect === 'recover') return eraseStress(paid, card.amount);
  return card.effect === 'heal' ? heal(paid, card.amount) : paid;
}

/** A use of the card on the latest thing that it can answer. */
export function plainUse(character: Character, card: Card): ActionOf<'useCard'> {
  const kind = kindAnsweredBy(card);
  const answers = card.effect === 'damage' ? openAttack(character) : kind && latestRequest(character, kind)?.id;
  return { type: 'useCard', card: card.id, answers };
}

/** Stands in for a use whose choices aren't made yet, to ask whether the card can be used at all. */
export function trialUse(character: Character, card: Card): ActionOf<'useCard'> {
  return { ...plainUse(character, card), cost: 1, thrown: trialThrow(character.lastRoll?.check) };
}

/** What the player must be told before paying: the HP that it takes, and whether it puts them out or Down. */
export function tollOfPaying(character: Character, card: Card, cost: number): Toll {
  const hit = card.effect === 'reduce' ? latestRequest(character, 'hit') : undefined;
  const unhit = hit ? { ...character, hp: hit.hpBefore } : character;
  const toll = tollBetween(unhit, pay(unhit, card, cost));
  // Down is judged once the card has done its work, which can both lift it and, with the rest of a hit, bring it.
  const used = playCard(character, { ...trialUse(character, card), cost });
  return { ...toll, down: !isRefusal(used) && isDown(used) && toll.hp > 0 };
}

/** The holder supplies the name of any counter that the card changes. */
export function costInWords(card: CardDesign, holder?: Pick<Character, 'counters' | 'rules'>): string {
  if (worksByItself(card)) return 'Always on';
  const stress = card.stressCost === null ? 'Any Stress' : card.stressCost > 0 && `${card.stressCost} Stress`;
  const [counter, by] = [holder && counterOf(holder, card), card.counterBy ?? 0];
  const costs = [stress, card.hpCost > 0 && `${card.hpCost} HP`, counter && by < 0 && `${-by} ${nameOf(counter)}`];
  return (costs.filter(Boolean).join(' + ') || 'Free') + (counter && by > 0 ? `, adds ${by} ${nameOf(counter)}` : '');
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
    damage: `A hit deals ${amount} more damage.`,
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

/** A sheet can keep a card that its rules hide, but that isn't what a GM who hands one out means. */
export function whyNotGiven(character: Character, action: Action): Refusal | undefined {
  return action.type === 'saveCard' && !character.rules.cards ? NO_CARDS : undefined;
}
