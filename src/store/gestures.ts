import { idOf, isAction, type Line } from '../journal/entry.ts';
import { type Direction, linesOfBatch, lineToSwitch } from '../journal/undo.ts';
import type { ActionOf } from '../rules/action.ts';
import { whyNotGiven } from '../rules/cards.ts';
import { allyOf, giftFor } from '../rules/gifts.ts';
import { nothingToDo, type Refusal } from '../rules/refusal.ts';
import type { Desk } from './desk.ts';
import type { Move } from './recorder.ts';

// Gestures that can touch more than one character, and so share a batch.

/**
 * Pays for a teammate's boon or boost. One whose sheet is here gets it in the same gesture. For another player's, the
 * table's server works it out from the payment.
 */
export function help(desk: Desk, id: string, payment: ActionOf<'giveBoon' | 'useCard'>): Refusal | undefined {
  const allyId = allyOf(payment) ?? '';
  const { sheets } = desk.store.getState();
  const [giver, ally] = [sheets[id], desk.isSeated(id) === desk.isSeated(allyId) ? sheets[allyId] : undefined];
  const gift = giver && ally && giftFor(giver.character, payment, ally.character);
  const moves: Move[] = [{ id, change: payment }, ...(gift ? [{ id: allyId, change: gift }] : [])];
  return desk.actTogether(moves, desk.world.randomId(8));
}

/** Undoes or redoes a line on its own sheet. What was paid for there, and an import's swap, go with it. */
export function switchLine(desk: Desk, id: string, line: Line, type: Direction): Refusal | undefined {
  const { action } = line;
  const reachesOthers = action.type === 'swap' || allyOf(action) !== undefined;
  return reachesOthers ? switchGesture(desk, id, line, type) : desk.act(id, { type, target: idOf(line) });
}

/** Undoes or redoes a line on every sheet that its gesture reached. */
export function switchGesture(desk: Desk, id: string, line: Line, type: Direction): Refusal | undefined {
  const { batch } = line;
  // A copy that was left behind holds the gesture's lines too, and is no longer part of it.
  const sheets = desk.shelf.all().filter((folder) => desk.isSeated(folder.id) === desk.isSeated(id));
  const moves = sheets.flatMap((folder) => {
    const lines = folder.view && batch !== undefined ? linesOfBatch(folder.view, batch, type) : [];
    return lines.map((member): Move => ({ id: folder.id, change: { type, target: idOf(member) } }));
  });
  return moves.length > 0 ? desk.actTogether(moves) : desk.act(id, { type, target: idOf(line) });
}

/** The Undo and Redo buttons. */
export function switchLatest(desk: Desk, id: string, type: Direction): Refusal | undefined {
  desk.drafts.adopt(id);
  desk.drafts.commit();
  const { view } = desk.shelf.folder(id);
  const line = view && lineToSwitch(view, desk.authorFor(id), type);
  return line ? switchLine(desk, id, line, type) : nothingToDo(`There is nothing to ${type}.`);
}

export type Skipped = Refusal & { id: string };

/** Makes every move that the rules allow, as one gesture, and reports the rest. */
export function actOnEach(desk: Desk, moves: Move[]): Skipped[] {
  const batch = desk.world.randomId(8);
  const skipped: Skipped[] = [];
  desk.shelf.together(() => {
    for (const move of moves) {
      const character = desk.shelf.folder(move.id).view?.character;
      const refusal =
        (character && isAction(move.change) && whyNotGiven(character, move.change)) || desk.actTogether([move], batch);
      if (refusal) skipped.push({ id: move.id, refused: refusal.refused });
    }
  });
  return skipped;
}
