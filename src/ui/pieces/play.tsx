import type { Action, ActionOf } from '../../rules/action.ts';
import { apply } from '../../rules/apply.ts';
import { tollOfPaying, kindAnsweredBy, plainUse, trialUse } from '../../rules/cards.ts';
import { tollBetween, tollInWords } from '../../rules/toll.ts';
import type { Card } from '../../rules/items.ts';
import { isRefusal } from '../../rules/refusal.ts';
import type { RequestKind } from '../../rules/requests.ts';
import { openRoll } from '../../rules/secondChances.ts';
import { isOut, isRetired } from '../../rules/status.ts';
import { lossesBetween, tell } from '../../rules/story.ts';
import { wayBack } from '../../rules/stress.ts';
import { nameOf } from '../../rules/words.ts';
import { usePreferences } from '../../store/preferences.ts';
import { throwDice } from '../../store/random.ts';
import { store } from '../../store/store.ts';
import { askFirst } from '../controls/Confirm.tsx';
import { closeDialog, succeeded } from '../controls/overlay.ts';
import { characterNow } from './context.ts';
import { openFor } from './dialogs.tsx';

// What a tap sets off: an action, or the question or dialog that comes before one.

export function act(id: string, action: Action): boolean {
  return succeeded(store.act(id, action));
}

export function actAndClose(id: string, action: Action): void {
  if (act(id, action)) closeDialog();
}

/** Erasing while out asks first. */
export function markTrack(id: string, action: Action): void {
  const character = characterNow(id);
  const erased = action.type === 'eraseStress' && isOut(character) ? apply(character, action) : undefined;
  if (!erased || isRefusal(erased)) return void act(id, action);
  askFirst({
    title: 'Erase stress while out?',
    body: `${wayBack(character)} Erase only to correct a mistake. History will read: “${tell(character, action, erased)}”`,
    yes: 'Erase as a correction',
    onYes: () => act(id, action),
  });
}

/** An edit that would put the character out, as a card with one box fewer can, asks first. */
export function editSheet(id: string, action: Action, after?: () => void): void {
  const character = characterNow(id);
  const next = apply(character, action);
  const losses = isRefusal(next) ? '' : lossesBetween(character, next);
  const edit = (): void => {
    if (act(id, action)) after?.();
  };
  if (!losses || isRefusal(next)) return edit();
  askFirst({
    title: 'Change the sheet anyway?',
    body: `${losses} History will read: “${tell(character, action, next)}”`,
    yes: 'Do it anyway',
    onYes: edit,
  });
}

const UNRECORDED: Partial<Record<RequestKind, string>> = {
  hit: 'There is no fresh hit on this sheet',
  roll: 'There is no roll to make again on this sheet',
  condition: 'There is no new condition on this sheet',
};

/** Asks first when the cost takes HP or puts the character out or Down, or when the card has nothing to answer. */
export function payFor(id: string, card: Card, use: ActionOf<'useCard'>, pay: () => void): void {
  const kind = use.answers === undefined ? kindAnsweredBy(card) : undefined;
  const toll = tollInWords(tollOfPaying(characterNow(id), card, card.stressCost ?? use.cost ?? 0));
  const warnings = [
    kind && `${UNRECORDED[kind]}, so the card will only take its cost.`,
    toll && `Paying for this card ${toll}.`,
  ].filter(Boolean);
  if (warnings.length === 0) return pay();
  askFirst({ title: `Use ${nameOf(card)}?`, body: warnings.join(' '), yes: 'Use it anyway', onYes: pay });
}

/** Uses a card in one tap, unless it needs a choice first. `answers` names a request that isn't the latest. */
export function playCard(id: string, card: Card, answers?: string): void {
  const character = characterNow(id);
  const plain = plainUse(character, card);
  const use = { ...plain, answers: answers ?? plain.answers };
  const trial = apply(character, trialUse(character, card));
  if (isRefusal(trial)) return void succeeded(trial);
  const check = card.effect === 'reroll' ? openRoll(character)?.check : undefined;
  if (card.stressCost === null || card.effect === 'boost' || (check && usePreferences.getState().realDice)) {
    return openFor(id, 'CardChoices', { card, use, check });
  }
  payFor(id, card, use, () => act(id, { ...use, thrown: check && throwDice(check) }));
}

/** A cost that doesn't fit the track is allowed, after a warning. */
export function warnOfTrauma(id: string, cost: Action, what: string, pay: () => void): void {
  const character = characterNow(id);
  const next = apply(character, cost);
  if (isRefusal(next) || !tollBetween(character, next).trauma) return pay();
  const body = `${what} fills the track, which brings a trauma${isRetired(next) ? ` and retires ${nameOf(character, 'the character')}` : ''}.`;
  askFirst({ title: 'Take a trauma?', body, yes: 'Do it anyway', onYes: pay });
}
