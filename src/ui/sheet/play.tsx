import type { ReactElement } from 'react';
import type { Action, ActionOf } from '../../rules/action.ts';
import { apply } from '../../rules/apply.ts';
import { trialUse, warningFor } from '../../rules/cards.ts';
import type { Card } from '../../rules/items.ts';
import { nameOf } from '../../rules/notation.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { openRoll } from '../../rules/rolls.ts';
import { isOut } from '../../rules/status.ts';
import { tell } from '../../rules/story.ts';
import { wayBack } from '../../rules/stress.ts';
import { usePreferences } from '../../store/preferences.ts';
import { throwDice } from '../../store/random.ts';
import { desk } from '../../store/store.ts';
import { sheetDialogs } from '../app/parts.ts';
import type { Question } from '../controls/Confirm.tsx';
import { closeDialog, openFrom, succeeded } from '../controls/overlay.ts';
import { characterNow } from './context.ts';
import { Subject } from './Subject.tsx';

// What a tap sets off: an action, or the question or dialog that comes before one.

export function act(id: string, action: Action): boolean {
  return succeeded(desk.act(id, action));
}

export function actAndClose(id: string, action: Action): void {
  if (act(id, action)) closeDialog();
}

export function openFor(id: string, render: (dialogs: NonNullable<typeof sheetDialogs.now>) => ReactElement): void {
  openFrom(sheetDialogs, (dialogs) => <Subject id={id}>{render(dialogs)}</Subject>);
}

function askFirst(question: Question): void {
  openFrom(sheetDialogs, ({ Confirm }) => <Confirm {...question} />);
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

/** A cost that takes HP or puts the character out asks first. */
export function payFor(id: string, card: Card, cost: number, pay: () => void): void {
  const warning = warningFor(characterNow(id), card, cost);
  if (!warning) return pay();
  askFirst({
    title: `Use ${nameOf(card)}?`,
    body: `Paying for this card ${warning}.`,
    yes: 'Use it anyway',
    onYes: pay,
  });
}

/** Uses a card in one tap, unless it needs a choice first. `after` runs once it has been used. */
export function playCard(id: string, card: Card, after?: () => void): void {
  const character = characterNow(id);
  const action: ActionOf<'useCard'> = { type: 'useCard', card: card.id };
  const trial = apply(character, trialUse(card));
  if (isRefusal(trial)) return void succeeded(trial);

  const check = card.effect === 'reroll' ? openRoll(character)?.check : undefined;
  if (card.stressCost === null || card.effect === 'boost' || (check && usePreferences.getState().realDice)) {
    return openFor(id, (dialogs) => <dialogs.CardChoices card={card} after={after} />);
  }
  payFor(id, card, card.stressCost, () => act(id, { ...action, thrown: check && throwDice(check) }) && after?.());
}
