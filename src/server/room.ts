import type { TableView, ToDevice } from '../formats/messages.ts';
import { writeSave } from '../formats/save.ts';
import type { Journal } from '../journal/journal.ts';
import { summarise } from '../journal/summary.ts';
import type { Refusal } from '../rules/refusal.ts';
import { same } from '../rules/same.ts';
import type { TableDatabase, Member, Seat, StoredSeat, TableRecord } from './tableDatabase.ts';
import { whyOverQuota } from './quota.ts';
import { viewFor } from './view.ts';

/** One open connection. A member has one for each tab. */
export interface Device {
  member: Member;
  send(message: ToDevice): void;
  close(): void;
}

export interface ServerContext {
  database: TableDatabase;
  /** When this run of the server began. */
  started: number;
  now: () => number;
  addresses(): TableView['addresses'];
}

export function holds(member: Member, seat: Seat): boolean {
  return member.role === 'gm' || seat.owner === member.id;
}

/** A table that somebody is connected to. Memory changes only after the database has, and all telling starts here. */
export class Room {
  readonly context: ServerContext;
  readonly devices = new Set<Device>();
  readonly seats: Map<string, StoredSeat>;
  /** Players' copies that wait for the GM, by character. Each lasts as long as the connection that offered it. */
  readonly restores = new Map<string, { device: Device; journal: Journal }>();
  #table: TableRecord;
  #players: Member[] = [];
  #isMarkedPlayed = false;

  constructor(context: ServerContext, id: string) {
    this.context = context;
    this.#table = context.database.table(id);
    this.seats = new Map(context.database.seats(id).map((seat) => [seat.id, seat]));
  }

  get table(): TableRecord {
    return this.#table;
  }

  get players(): Member[] {
    return this.#players;
  }

  /** After the database's members have changed. */
  readPlayers(): void {
    this.#players = this.context.database.members(this.#table.id).filter(({ role }) => role === 'player');
  }

  devicesOf(member: string | null): Device[] {
    return [...this.devices].filter((device) => device.member.id === member);
  }

  seatsOf(member: string): StoredSeat[] {
    return [...this.seats.values()].filter(({ owner }) => owner === member);
  }

  saveTable(changes: Partial<TableRecord>): void {
    const table = { ...this.#table, ...changes };
    this.context.database.saveTable(table);
    this.#table = table;
    this.showView();
  }

  /** Stores a journal whole, if there is room for it. */
  saveSeat(seat: Seat): Refusal | undefined {
    const text = writeSave(seat.journal);
    const overQuota = whyOverQuota(this, [{ ...seat, size: text.length }], false);
    if (!overQuota)
      this.commit(() => [{ ...seat, stored: this.context.database.saveSeat(this.#table.id, seat, text) }]);
    return overQuota;
  }

  setOwners(owners: [seat: StoredSeat, owner: string | null][]): void {
    this.commit(() =>
      owners.map(([seat, owner]) => {
        this.context.database.setOwner(this.#table.id, seat.id, owner);
        this.restores.delete(seat.id);
        return { ...seat, owner };
      }),
    );
  }

  /** Commits what was done in play. A table that has been played at never expires. */
  commitPlay(writes: () => StoredSeat[]): void {
    if (!this.#isMarkedPlayed) this.context.database.markPlayed(this.#table.id);
    this.#isMarkedPlayed = true;
    this.commit(writes);
  }

  /** Makes these writes together, takes on the seats that they give, and tells players whatever they can see has changed. */
  commit(writes: () => StoredSeat[]): void {
    const summaries = this.context.database.atomically(writes).flatMap((seat) => {
      const before = this.seats.get(seat.id);
      this.seats.set(seat.id, seat);
      const summary = summarise(seat.id, seat.journal);
      return before && same(summarise(seat.id, before.journal), summary) ? [] : [summary];
    });
    if (summaries.length > 0) this.tell((member) => member.role === 'player' && { type: 'summaries', summaries });
  }

  tell(messageFor: (member: Member) => ToDevice | false): void {
    for (const device of this.devices) {
      const message = messageFor(device.member);
      if (message) device.send(message);
    }
  }

  /** A journal goes to the character's player and the GM, and to nobody else. */
  showJournal(seat: Seat): void {
    this.tell((member) => holds(member, seat) && { type: 'journal', id: seat.id, journal: seat.journal });
  }

  showView(devices: Iterable<Device> = this.devices): void {
    for (const device of devices) device.send({ type: 'view', view: viewFor(this, device.member) });
  }

  /** Ends these connections for good. */
  dismiss(devices: Device[], reason: string): void {
    for (const device of devices) {
      this.devices.delete(device);
      device.send({ type: 'closed', reason });
      device.close();
    }
  }
}
