import { writeJournal, writeSave } from '../formats/save.ts';
import { append, appendAll } from '../journal/append.ts';
import { isAction, isSwitch, type Judged } from '../journal/entry.ts';
import type { Journal } from '../journal/journal.ts';
import { isPlay } from '../rules/action.ts';
import { sum } from '../rules/numbers.ts';
import { Played } from '../rules/played.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import type { Commit } from './groupCommit.ts';
import type { StoredSeat } from './tableDatabase.ts';
import { type Size, sizeOf, whyOverQuota } from './quota.ts';
import type { Room } from './room.ts';

/** Once its entries' rows hold this many characters, a journal is stored whole again. */
export const MOST_IN_ROWS = 30_000;

const TURN_MS = 100;

interface Change {
  seat: StoredSeat;
  /** Its `seen` has only the writers of this message, so that a tap costs the same after years of play. */
  journal: Journal;
  /** Otherwise it has only the latest lines. */
  hasHistory: boolean;
  entries: Judged[];
}

/** What one message appends, to any of a table's characters. It is committed together, and only then is anyone told. */
export class Changes {
  readonly room: Room;
  readonly #changes = new Map<string, Change>();

  readonly #deadline: number;

  constructor(room: Room) {
    this.room = room;
    this.#deadline = room.context.now() + TURN_MS;
  }

  /** Other tables are waiting. What is left of the message goes unacknowledged, and so is sent again. */
  get isOutOfTime(): boolean {
    return this.#made.length > 0 && this.room.context.now() > this.#deadline;
  }

  get #made(): Change[] {
    return [...this.#changes.values()].filter(({ entries }) => entries.length > 0);
  }

  /** The journal so far, ready to take this writer's next entry. */
  journalFor<Held extends Played>(seat: StoredSeat & { journal: Journal<Held> }, writer: string): Journal<Held> {
    const journal = this.#changeTo(seat).journal as Journal<Held>;
    const seq = journal.seen[writer] ?? seat.journal.seen[writer];
    return seq === undefined ? journal : { ...journal, seen: { ...journal.seen, [writer]: seq } };
  }

  /** Comes before anything that may reach far back, as an undo does. */
  loadHistory(seat: StoredSeat): void {
    this.#changes.set(seat.id, withHistory(this.room, this.#changeTo(seat)));
  }

  /** A repeat or an early arrival changes nothing. */
  append(seat: StoredSeat, entry: Judged): void {
    const before = this.journalFor(seat, entry.writer);
    const journal = append(before, entry);
    const change = this.#changeTo(seat);
    if (journal !== before) this.#changes.set(seat.id, { ...change, journal, entries: [...change.entries, entry] });
  }

  #changeTo(seat: StoredSeat): Change {
    return (
      this.#changes.get(seat.id) ?? { seat, journal: { ...seat.journal, seen: {} }, hasHistory: false, entries: [] }
    );
  }

  commit(): Refusal | undefined {
    const plan = this.plan();
    if (plan === undefined || isRefusal(plan)) return plan;
    plan.apply(this.room.context.database.atomically(() => plan.write()));
    return undefined;
  }

  /** Undefined if nothing has been appended. `isSmall` means that no journal is to be stored whole. */
  plan(): (Commit & { isSmall: boolean }) | Refusal | undefined {
    const { room } = this;
    const changes = this.#made;
    if (changes.length === 0) return undefined;
    const onlyPlay = changes.every(({ entries }) => entries.every(({ action }) => !isAction(action) || isPlay(action)));
    const whyNot = (plans: Write[]): Refusal | undefined => whyOverQuota(room, plans, onlyPlay);
    // Rows overstate a journal's size, since they count lines that have been folded away.
    const asRows = changes.map((change) => planWrite(room, change, MOST_IN_ROWS));
    const writes = whyNot(asRows) ? changes.map((change) => planWrite(room, change, 0)) : asRows;
    const overQuota = writes === asRows ? undefined : whyNot(writes);
    if (overQuota) return overQuota;

    return {
      isSmall: writes.every(({ isRows }) => isRows),
      write() {
        if (!room.isPlayed) room.context.database.markPlayed(room.table.id);
        return writes.map(({ write }) => write());
      },
      apply(seats) {
        room.isPlayed = true;
        for (const { seat, journal } of changes) Object.assign(seat.journal.seen, journal.seen);
        room.takeSeats(seats);
        room.tell((visible) => {
          const held = changes.filter(({ seat }) => visible.wholeOf(seat));
          const sheets = held.map(({ seat, entries }) => ({ id: seat.id, from: seat.journal.mark, entries }));
          return held.length > 0 && { type: 'entries', sheets };
        });
      },
    };
  }
}

function withHistory(room: Room, change: Change): Change {
  if (change.hasHistory) return change;
  const whole = appendAll(room.wholeJournal(change.seat), change.entries);
  return { ...change, journal: { ...whole, seen: change.journal.seen }, hasHistory: true };
}

interface Write extends Size {
  isRows: boolean;
  /** Gives the seat as it will be, still sharing its `seen` with the old one, which is brought up to date after the commit. */
  write: () => StoredSeat;
}

function planWrite(room: Room, change: Change, mostInRows: number): Write {
  const { seat, journal, entries } = change;
  const { id, owner } = seat;
  const { database } = room.context;
  const next = { ...seat, journal: { ...journal, seen: seat.journal.seen } };
  const rows = entries.map(writeSave);
  const added = sum(rows.map((row) => row.length));
  // Rows are replayed whenever the table is opened, and an undo or a note's merge would make that slow.
  const isQuick = entries.every(({ action }) => !isSwitch(action) && action.type !== 'writeNote');
  if (isQuick && seat.stored.entries + added <= mostInRows) {
    return {
      id,
      owner,
      size: sizeOf(seat).size + added,
      isRows: true,
      write: () => ({ ...next, stored: database.addEntries(room.table.id, seat, rows) }),
    };
  }
  const whole = {
    ...seat,
    journal: { ...withHistory(room, change).journal, seen: { ...seat.journal.seen, ...journal.seen } },
  };
  const text = writeJournal(whole.journal);
  return {
    id,
    owner,
    size: text.length,
    isRows: false,
    write: () => ({ ...next, stored: database.saveSeat(room.table.id, whole, text) }),
  };
}
