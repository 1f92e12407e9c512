import type { Room } from './room.ts';
import type { StoredSeat, TableDatabase } from './tableDatabase.ts';

/** A change to one table in two steps, so that its memory never runs ahead of the disk. */
export interface Commit {
  /** Touches only the database, and so can be tried again. */
  write(): StoredSeat[];
  /** Once that is committed: takes on these seats, and tells people. */
  apply(seats: StoredSeat[]): void;
}

interface Waiting extends Commit {
  fail(error: unknown): void;
}

/** Syncing the disk costs more than the rest of a tap, so taps that reach different tables together share one sync. */
export class GroupCommit {
  readonly #database: TableDatabase;
  readonly #soon: (work: () => void) => void;
  readonly #waiting = new Map<Room, Waiting>();

  constructor(database: TableDatabase, soon: (work: () => void) => void) {
    this.#database = database;
    this.#soon = soon;
  }

  add(room: Room, commit: Waiting): void {
    this.#waiting.set(room, commit);
    if (this.#waiting.size === 1) this.#soon(() => this.#commit([...this.#waiting.keys()]));
  }

  /** Comes before anything else happens at a table, which must start from what it has been sent so far. */
  finish(room: Room): void {
    this.#commit([room]);
  }

  #commit(rooms: Room[]): void {
    const group = rooms.flatMap((room) => this.#waiting.get(room) ?? []);
    for (const room of rooms) this.#waiting.delete(room);
    if (group.length > 0) this.#writeTogether(group);
  }

  #writeTogether(group: Waiting[]): void {
    let written: [Waiting, StoredSeat[]][];
    try {
      written = this.#database.atomically(() => group.map((commit) => [commit, commit.write()]));
    } catch (error) {
      // The fault may be one table's alone, as when the host has just deleted it.
      return group.forEach((commit) => (group.length > 1 ? this.#writeTogether([commit]) : commit.fail(error)));
    }
    for (const [commit, seats] of written) {
      try {
        commit.apply(seats);
      } catch (error) {
        commit.fail(error);
      }
    }
  }
}
