import type { TableView, ToDevice } from '../formats/messages.ts';
import { writeJournal } from '../formats/save.ts';
import { fold } from '../journal/fold.ts';
import { campaignInUse, holdsCampaign, holdsCharacter, type Journal, MOST_TEXT } from '../journal/journal.ts';
import { NO_SCENE, shownScene, type ShownScene } from '../journal/shownScene.ts';
import { summarise, Summary } from '../journal/summary.ts';
import { Campaign } from '../rules/campaign/campaign.ts';
import { Character } from '../rules/character.ts';
import type { Refusal } from '../rules/refusal.ts';
import { same } from '../rules/same.ts';
import { isInParty } from '../rules/status.ts';
import { reportFault } from './faults.ts';
import type { GroupCommit } from './groupCommit.ts';
import { newId, newKey } from './secrets.ts';
import type { TableDatabase, Member, Seat, StoredSeat, TableRecord } from './tableDatabase.ts';
import { whyOverQuota } from './quota.ts';
import { visibleTo, type Visible } from './visibility.ts';

/** Enough to judge a tap and show the latest rolls. Whole histories would be most of a busy server's memory. */
export const LINES_IN_MEMORY = 16;

/** One open connection. A member has one for each tab. */
export interface Device {
  member: Member;
  send(message: ToDevice): void;
  close(): void;
}

/** What carries the messages. */
export interface Transport {
  /** Runs this once the messages that have already arrived have been read. */
  soon(work: () => void): void;
  /** Quicker than sending to each, since the message is encoded once. */
  broadcast(devices: Device[], message: ToDevice): void;
}

export interface ServerContext {
  database: TableDatabase;
  commits: GroupCommit;
  transport: Transport;
  /** When this run of the server began. */
  started: number;
  now: () => number;
  addresses(): TableView['addresses'];
}

export type CharacterSeat = StoredSeat & { journal: Journal<Character> };

function isCharacterSeat(seat: StoredSeat): seat is CharacterSeat {
  return holdsCharacter(seat.journal);
}

/** A table that somebody is connected to. Memory changes only after the database has, and all telling starts here. */
export class Room {
  readonly context: ServerContext;
  readonly devices = new Set<Device>();
  /** A character's journal here has only its latest lines. `wholeJournal` gives the rest. */
  readonly seats = new Map<string, StoredSeat>();
  /** Players' copies that wait for the GM, by character. Each lasts as long as the connection that offered it. */
  readonly restores = new Map<string, { device: Device; journal: Journal }>();
  #table: TableRecord;
  #players: Member[] = [];
  /** Whether this run has marked it as played at, after which it never expires. */
  isPlayed = false;
  /** What players were last told of each character. */
  readonly #summaries = new Map<string, Summary>();
  /** The server's own name in journals, for the verdicts that it gives. */
  readonly writer = newId();
  #lastScene = NO_SCENE;

  constructor(context: ServerContext, id: string) {
    this.context = context;
    this.#table = context.database.table(id);
    this.takeSeats(context.database.seats(id));
    if (this.#table.showSecret === undefined) this.saveTable({ showSecret: newKey() });
  }

  get table(): TableRecord {
    return this.#table;
  }

  get characters(): CharacterSeat[] {
    return [...this.seats.values()].filter(isCharacterSeat);
  }

  character(id: string): CharacterSeat | undefined {
    const seat = this.seats.get(id);
    return seat && isCharacterSeat(seat) ? seat : undefined;
  }

  /** Read from the database. If that has been damaged since, the latest lines still make the right sheet. */
  wholeJournal({ id, journal }: Seat): Journal {
    const stored = this.context.database.seat(this.#table.id, id)?.journal;
    return stored?.mark === journal.mark ? stored : journal;
  }

  /** The GM's campaign. */
  get campaign(): { id: string; journal: Journal<Campaign> } | undefined {
    return campaignInUse(
      [...this.seats.values()].flatMap(({ id, journal }) => (holdsCampaign(journal) ? { id, journal } : [])),
    );
  }

  /** As much of it as the GM has shown. */
  get scene(): ShownScene {
    const party = this.characters.map(({ journal }) => journal.character).filter(isInParty);
    return shownScene(
      this.campaign?.journal,
      party.toSorted((one, other) => one.seat - other.seat),
    );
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
    const text = writeJournal(seat.journal);
    const overQuota = whyOverQuota(this, [{ ...seat, size: text.length }], false);
    if (!overQuota)
      this.#commit(() => [{ ...seat, stored: this.context.database.saveSeat(this.#table.id, seat, text) }]);
    return overQuota;
  }

  setOwners(owners: [seat: StoredSeat, owner: string | null][]): void {
    this.#commit(() =>
      owners.map(([seat, owner]) => {
        this.context.database.setOwner(this.#table.id, seat.id, owner);
        this.restores.delete(seat.id);
        return { ...seat, owner };
      }),
    );
  }

  #commit(writes: () => StoredSeat[]): void {
    this.takeSeats(this.context.database.atomically(writes));
  }

  /** Takes on seats that have just been committed, and tells players whatever they can see has changed. */
  takeSeats(seats: StoredSeat[]): void {
    const kept = seats.map((seat) =>
      isCharacterSeat(seat) ? { ...seat, journal: fold(seat.journal, LINES_IN_MEMORY, MOST_TEXT) } : seat,
    );
    for (const seat of kept) this.seats.set(seat.id, seat);
    const summaries = kept
      .filter(isCharacterSeat)
      .map(({ id, journal }) => summarise(id, journal))
      .filter((summary) => !same(this.#summaries.get(summary.id), summary));
    for (const summary of summaries) this.#summaries.set(summary.id, summary);
    const audience = [...this.devices].filter(({ member }) => visibleTo(this, member).summaries);
    if (summaries.length > 0) this.context.transport.broadcast(audience, { type: 'summaries', summaries });
    this.showSceneIfChanged();
  }

  /** After the database has released it. */
  dropSeat(id: string): void {
    this.seats.delete(id);
    this.#summaries.delete(id);
  }

  /** A secret change sends nothing, so not even its time is given away. */
  showSceneIfChanged(): void {
    const { scene } = this;
    if (same(scene, this.#lastScene)) return;
    this.#lastScene = scene;
    this.showScene();
  }

  showScene(devices?: Device[]): void {
    this.tell((visible) => visible.summaries && { type: 'scene', scene: this.#lastScene }, devices);
  }

  /** What a device that doesn't hold every journal needs on arriving. */
  showParty(device: Device): void {
    this.tell(
      (visible) => visible.summaries && { type: 'summaries', summaries: [...this.#summaries.values()] },
      [device],
    );
    this.showScene([device]);
  }

  tell(messageFor: (visible: Visible) => ToDevice | false, devices: Iterable<Device> = this.devices): void {
    for (const device of devices) {
      const message = messageFor(visibleTo(this, device.member));
      if (message) device.send(message);
    }
  }

  showJournal(seat: Seat, devices?: Device[]): void {
    let journal: Journal | undefined;
    this.tell(
      (visible) =>
        visible.wholeOf(seat) && { type: 'journal', id: seat.id, journal: (journal ??= this.wholeJournal(seat)) },
      devices,
    );
  }

  showView(devices?: Device[]): void {
    this.tell((visible) => ({ type: 'view', view: visible.table() }), devices);
  }

  /** Tells this device and the GM, whose screen would otherwise just stand still. */
  showFault(device: Device, error: unknown): void {
    const text = reportFault(error).refused;
    this.tell(
      () => ({ type: 'notice', text }),
      [...this.devices].filter((other) => other === device || other.member.role === 'gm'),
    );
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
