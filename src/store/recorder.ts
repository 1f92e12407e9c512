import { validateInput } from '../formats/validate.ts';
import { appendIfAllowed } from '../journal/append.ts';
import { type Author, type Change, Entry, idOf, isAction, targetOf } from '../journal/entry.ts';
import { Journal, nextSeq } from '../journal/journal.ts';
import { isPlayersChoice, PLAYERS_CHOICE } from '../journal/permissions.ts';
import { Action, withRequestId } from '../rules/action.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import { nameOf } from '../rules/words.ts';
import type { Keys } from '../storage/keys.ts';
import type { SavedCharacters } from '../storage/savedCharacters.ts';

/** What the pure core can't have. */
export interface Environment {
  keys: Keys;
  now(): number;
  randomId(length: number): string;
  /** Whether this character's player is connected to the table right now. */
  playerIsLive(id: string): boolean;
}

/** A change, and the character that it is for. */
export interface Move {
  id: string;
  change: Change;
}

export const NO_SHEET = refuse('That character is no longer in this browser.');

/** Turns this tab's changes into journal entries, and stores those that the rules allow. */
export class Recorder {
  readonly #saved: SavedCharacters;
  readonly #environment: Environment;
  readonly #authorFor: (id: string) => Author | undefined;
  readonly #writer: string;
  #lastTime = 0;

  constructor(saved: SavedCharacters, environment: Environment, authorFor: (id: string) => Author | undefined) {
    this.#saved = saved;
    this.#environment = environment;
    this.#authorFor = authorFor;
    this.#writer = environment.randomId(8);
  }

  /** Never the same twice, so that this tab's characters and entries keep their order. */
  time(): number {
    return (this.#lastTime = Math.max(this.#environment.now(), this.#lastTime + 1));
  }

  /** Makes every move, or none of them. */
  record(moves: Move[], batch?: string): Refusal | undefined {
    const accepted: { id: string; entry: Entry; journal: Journal }[] = [];
    for (const { id, change } of moves) {
      const save = this.#saved.get(id);
      const before = accepted.findLast((earlier) => earlier.id === id)?.journal ?? save.view;
      if (!before || save.isNewer) return NO_SHEET;
      // After every pending entry that this tab can see, even if the clock has stepped back.
      const at = Math.max(this.time(), (save.pending.at(-1)?.at ?? 0) + 1);
      const seq = nextSeq(before, this.#writer);
      const next = this.#append(id, before, {
        writer: this.#writer,
        seq,
        at,
        by: this.#authorFor(id),
        batch,
        action: change,
      });
      if (!isRefusal(next)) accepted.push({ id, ...next });
      else if (moves.every((move) => move.id === id)) return next;
      else return { ...next, refused: `${nameOf(before.character)}: ${next.refused}` };
    }
    for (const { id, entry, journal } of accepted) this.#saved.change(id, (save) => save.add(entry, journal));
    return undefined;
  }

  /** The entry as it will read back from storage, and the journal with it. */
  #append(id: string, before: Journal, unchecked: Entry): { entry: Entry; journal: Journal } | Refusal {
    const change = unchecked.action;
    const action = isAction(change) ? validateInput(Action, withRequestId(change, idOf(unchecked))) : change;
    if (isRefusal(action)) return action;
    const entry = { ...unchecked, action };
    // The server would refuse this too, but the GM should hear it at the tap.
    const isTheirs =
      entry.by?.role === 'gm' &&
      isPlayersChoice(action, targetOf(action, before.lines)) &&
      this.#environment.playerIsLive(id);
    const journal = isTheirs ? PLAYERS_CHOICE : appendIfAllowed(before, entry);
    return isRefusal(journal) ? journal : { entry, journal };
  }
}
