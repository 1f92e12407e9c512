import { type Change, idOf, type Line } from '../journal/entry.ts';
import { type Direction, linesOfBatch, lineToSwitch } from '../journal/undo.ts';
import type { Action } from '../rules/action.ts';
import { nothingToDo, type Refusal } from '../rules/refusal.ts';
import type { Desk, Move } from './desk.ts';

// Gestures that can touch more than one character, and so share a batch.

/** A character that can be helped: one in this browser, or another player's at a live table. */
export interface Teammate {
  id: string;
  remote: boolean;
}

function sendGift(desk: Desk, id: string, writer: string, action: Change): void {
  desk.gifts.add({ id, entry: { writer, seq: 1, at: desk.time(), action } });
}

/** The helper's own action and the teammate's, as one gesture. */
export function help(desk: Desk, helper: Move, teammate: Teammate, gift: Action): Refusal | undefined {
  if (!teammate.remote) return desk.actTogether([helper, { id: teammate.id, change: gift }]);
  // The batch id doubles as the gift's writer, which is how an undo finds it on a journal this device can't see.
  const batch = desk.world.randomId(8);
  let refusal: Refusal | undefined;
  desk.shelf.together(() => {
    refusal = desk.actTogether([helper], batch);
    if (!refusal) sendGift(desk, teammate.id, batch, gift);
  });
  return refusal;
}

/** Undoes or redoes a line on its own sheet. What was paid for there, and an import's swap, go with it. */
export function switchLine(desk: Desk, id: string, line: Line, type: Direction): Refusal | undefined {
  const { action } = line;
  const reachesOthers = action.type === 'swap' || ('ally' in action && action.ally !== undefined);
  return reachesOthers ? switchGesture(desk, id, line, type) : desk.act(id, { type, target: idOf(line) });
}

/** Undoes or redoes a line on every sheet that its gesture reached. */
export function switchGesture(desk: Desk, id: string, line: Line, type: Direction): Refusal | undefined {
  const { batch, action } = line;
  if (batch === undefined) return desk.act(id, { type, target: idOf(line) });
  const moves = desk.shelf.all().flatMap((folder) => {
    const lines = folder.view ? linesOfBatch(folder.view, batch, type) : [];
    return lines.map((member): Move => ({ id: folder.id, change: { type, target: idOf(member) } }));
  });
  if (moves.length === 0) return desk.act(id, { type, target: idOf(line) });
  const ally = 'ally' in action ? action.ally : undefined;
  const wasGift = ally && desk.isSeated(id) && !moves.some((move) => move.id === ally.id);
  let refusal: Refusal | undefined;
  desk.shelf.together(() => {
    refusal = desk.actTogether(moves);
    if (wasGift && !refusal)
      sendGift(desk, ally.id, desk.world.randomId(8), { type, target: idOf({ writer: batch, seq: 1 }) });
  });
  return refusal;
}

/** The Undo and Redo buttons. */
export function switchLatest(desk: Desk, id: string, type: Direction): Refusal | undefined {
  desk.adoptDrafts(id);
  desk.commitDraft();
  const { view } = desk.shelf.folder(id);
  const line = view && lineToSwitch(view, desk.authorFor(id), type);
  return line ? switchLine(desk, id, line, type) : nothingToDo(`There is nothing to ${type}.`);
}

export interface Skipped {
  id: string;
  reason: string;
}

/** Makes every move that the rules allow, as one gesture, and reports the rest. */
export function actOnEach(desk: Desk, moves: Move[]): Skipped[] {
  const batch = desk.world.randomId(8);
  const skipped: Skipped[] = [];
  desk.shelf.together(() => {
    for (const move of moves) {
      const refusal = desk.actTogether([move], batch);
      if (refusal) skipped.push({ id: move.id, reason: refusal.refused });
    }
  });
  return skipped;
}
