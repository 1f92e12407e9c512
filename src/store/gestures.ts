import { idOf, isAction, type Line } from '../journal/entry.ts';
import { type Direction, linesOfBatch, lineToSwitch } from '../journal/undo.ts';
import type { ActionOf } from '../rules/action.ts';
import { whyNotGiven } from '../rules/cards.ts';
import { allyOf, benefitOf } from '../rules/allies.ts';
import { isCampaign } from '../rules/played.ts';
import { nothingToDo, type Refusal } from '../rules/refusal.ts';
import type { CharacterStore } from './characterStore.ts';
import type { Move } from './recorder.ts';

// Gestures that can touch more than one character, and so share a batch.

/**
 * Pays for a teammate's boon or boost. One whose sheet is here gets it in the same gesture. For another player's, the
 * table's server works it out from the payment.
 */
export function help(
  store: CharacterStore,
  id: string,
  payment: ActionOf<'giveBoon' | 'useCard' | 'assist' | 'roll'>,
): Refusal | undefined {
  const allyId = allyOf(payment) ?? '';
  const { sheets } = store.state.getState();
  const [giver, ally] = [sheets[id], store.isSeated(id) === store.isSeated(allyId) ? sheets[allyId] : undefined];
  const benefit = giver && ally && benefitOf(giver.character, payment, ally.character);
  const moves: Move[] = [{ id, change: payment }, ...(benefit ? [{ id: allyId, change: benefit }] : [])];
  return store.actTogether(moves, store.environment.randomId(8));
}

/** Undoes or redoes a line on its own sheet. What was paid for there, and an import's swap, go with it. */
export function switchLine(store: CharacterStore, id: string, line: Line, type: Direction): Refusal | undefined {
  const { action } = line;
  const movesTension = action.type === 'addBane' || (action.type === 'spendBane' && action.on === 'tension');
  const reachesOthers = action.type === 'swap' || allyOf(action) !== undefined || movesTension;
  return reachesOthers ? switchGesture(store, id, line, type) : store.act(id, { type, target: idOf(line) });
}

/** Undoes or redoes a line on every sheet that its gesture reached. */
export function switchGesture(store: CharacterStore, id: string, line: Line, type: Direction): Refusal | undefined {
  const { batch } = line;
  // A copy that was left behind holds the gesture's lines too, and is no longer part of it.
  const sheets = store.saved.all().filter((save) => store.isSeated(save.id) === store.isSeated(id));
  const moves = sheets.flatMap((save) => {
    const lines = save.view && batch !== undefined ? linesOfBatch(save.view, batch, type) : [];
    return lines.map((member): Move => ({ id: save.id, change: { type, target: idOf(member) } }));
  });
  return moves.length > 0 ? store.actTogether(moves) : store.act(id, { type, target: idOf(line) });
}

/** The Undo and Redo buttons. */
export function switchLatest(store: CharacterStore, id: string, type: Direction): Refusal | undefined {
  store.drafts.adopt(id);
  store.drafts.commit();
  const { view } = store.saved.get(id);
  const line = view && lineToSwitch(view, store.authorFor(id), type);
  return line ? switchLine(store, id, line, type) : nothingToDo(`There is nothing to ${type}.`);
}

export type Skipped = Refusal & { id: string };

/** Makes every move that the rules allow, as one gesture, and reports the rest. */
export function actOnEach(store: CharacterStore, moves: Move[]): Skipped[] {
  const batch = store.environment.randomId(8);
  const skipped: Skipped[] = [];
  store.saved.together(() => {
    for (const move of moves) {
      const character = store.saved.get(move.id).view?.character;
      const refusal =
        (character && !isCampaign(character) && isAction(move.change) && whyNotGiven(character, move.change)) ||
        store.actTogether([move], batch);
      if (refusal) skipped.push({ id: move.id, refused: refusal.refused });
    }
  });
  return skipped;
}
