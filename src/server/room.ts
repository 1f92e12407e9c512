import type { TableView, ToDevice } from '../formats/messages.ts';
import { summarise } from '../journal/summary.ts';
import type { Ledger, Member, Seat, TableRecord } from './ledger.ts';

/** One open connection. A member has one for each tab. */
export interface Device {
  member: Member;
  send(message: ToDevice): void;
  close(): void;
}

export interface Premises {
  ledger: Ledger;
  now(): number;
  addresses(): TableView['addresses'];
}

export function holds(member: Member, seat: Seat): boolean {
  return member.role === 'gm' || seat.owner === member.id;
}

/** A table that somebody is connected to. Memory changes only after the ledger has, and all telling starts here. */
export class Room {
  readonly premises: Premises;
  readonly devices = new Set<Device>();
  readonly seats: Map<string, Seat>;
  #table: TableRecord;

  constructor(premises: Premises, id: string) {
    this.premises = premises;
    this.#table = premises.ledger.table(id);
    this.seats = new Map(premises.ledger.seats(id).map((seat) => [seat.id, seat]));
  }

  get table(): TableRecord {
    return this.#table;
  }

  get players(): Member[] {
    return this.premises.ledger.members(this.#table.id).filter(({ role }) => role === 'player');
  }

  devicesOf(member: string | null): Device[] {
    return [...this.devices].filter((device) => device.member.id === member);
  }

  seatsOf(member: string): Seat[] {
    return [...this.seats.values()].filter(({ owner }) => owner === member);
  }

  saveTable(changes: Partial<TableRecord>): void {
    const table = { ...this.#table, ...changes };
    this.premises.ledger.saveTable(table);
    this.#table = table;
    this.showView();
  }

  /** Commits the seats together, then tells players whatever they can see has changed. */
  saveSeats(seats: Seat[]): void {
    if (seats.length === 0) return;
    const { ledger } = this.premises;
    ledger.atomically(() => seats.forEach((seat) => ledger.saveSeat(this.#table.id, seat)));
    const summaries = seats.flatMap((seat) => {
      const before = this.seats.get(seat.id);
      this.seats.set(seat.id, seat);
      const summary = summarise(seat.id, seat.journal);
      return before && JSON.stringify(summarise(seat.id, before.journal)) === JSON.stringify(summary) ? [] : [summary];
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
    const { code, rules, claims } = this.#table;
    const owners = Object.fromEntries([...this.seats.values()].map(({ id, owner }) => [id, owner]));
    const players = this.players.map(({ id, lastSeen }) => ({
      member: id,
      lastSeen,
      live: this.devicesOf(id).length > 0,
    }));
    for (const device of devices) {
      const { id, role } = device.member;
      const own =
        role === 'gm'
          ? { claims, addresses: this.premises.addresses() }
          : { claims: claims.filter(({ member }) => member === id) };
      device.send({ type: 'view', view: { code, rules, owners, players, ...own } });
    }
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
