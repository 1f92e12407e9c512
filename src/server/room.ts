import type { TableView, ToDevice } from '../formats/messages.ts';
import { writeJournal } from '../formats/save.ts';
import { campaignInUse, holdsCampaign, holdsCharacter, type Journal } from '../journal/journal.ts';
import { shownScene, type ShownScene } from '../journal/shownScene.ts';
import { summarise, Summary } from '../journal/summary.ts';
import { Campaign } from '../rules/campaign/campaign.ts';
import { Character } from '../rules/character.ts';
import type { Refusal } from '../rules/refusal.ts';
import { same } from '../rules/same.ts';
import { isInParty } from '../rules/status.ts';
import { newId, newKey } from './secrets.ts';
import type { TableDatabase, Member, Seat, StoredSeat, TableRecord } from './tableDatabase.ts';
import { whyOverQuota } from './quota.ts';
import { visibleTo, type Visible } from './visibility.ts';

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

export type CharacterSeat = StoredSeat & { journal: Journal<Character> };

function isCharacterSeat(seat: StoredSeat): seat is CharacterSeat {
  return holdsCharacter(seat.journal);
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
  /** The server's own name in journals, for the verdicts that it gives. */
  readonly writer = newId();
  #lastScene: ShownScene;

  constructor(context: ServerContext, id: string) {
    this.context = context;
    this.#table = context.database.table(id);
    this.seats = new Map(context.database.seats(id).map((seat) => [seat.id, seat]));
    this.#lastScene = this.scene;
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
      const before = this.character(seat.id);
      this.seats.set(seat.id, seat);
      if (!isCharacterSeat(seat)) return [];
      const summary = summarise(seat.id, seat.journal);
      return before && same(summarise(seat.id, before.journal), summary) ? [] : [summary];
    });
    if (summaries.length > 0) this.tell((visible) => visible.summaries && { type: 'summaries', summaries });
    this.showSceneIfChanged();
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
    const summaries = (): Summary[] => this.characters.map(({ id, journal }) => summarise(id, journal));
    this.tell((visible) => visible.summaries && { type: 'summaries', summaries: summaries() }, [device]);
    this.showScene([device]);
  }

  tell(messageFor: (visible: Visible) => ToDevice | false, devices: Iterable<Device> = this.devices): void {
    for (const device of devices) {
      const message = messageFor(visibleTo(this, device.member));
      if (message) device.send(message);
    }
  }

  showJournal(seat: Seat, devices?: Device[]): void {
    this.tell((visible) => visible.wholeOf(seat) && { type: 'journal', id: seat.id, journal: seat.journal }, devices);
  }

  showView(devices?: Device[]): void {
    this.tell((visible) => ({ type: 'view', view: visible.table() }), devices);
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
