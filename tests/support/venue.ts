import { type Admission, type Entrance, type TableView, type ToDevice, ToServer } from '../../src/formats/messages.ts';
import { validate } from '../../src/formats/validate.ts';
import type { Change } from '../../src/journal/entry.ts';
import type { Journal } from '../../src/journal/journal.ts';
import type { ShownScene } from '../../src/journal/shownScene.ts';
import type { Character } from '../../src/rules/character.ts';
import { isRefusal } from '../../src/rules/refusal.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import { admit } from '../../src/server/admission.ts';
import { type Connection, Host } from '../../src/server/host.ts';
import { TableDatabase, type Member } from '../../src/server/tableDatabase.ts';
import type { Transport } from '../../src/server/room.ts';
import { hashOf } from '../../src/server/secrets.ts';
import type { CharacterStore } from '../../src/store/characterStore.ts';
import { TableClient } from '../../src/store/tableClient.ts';
import { NO_TABLE, playerIsLive, type TableState } from '../../src/store/tableState.ts';
import type { Connect, ConnectionListener, ConnectionState } from '../../src/table/session.ts';
import { TableSync } from '../../src/table/tableSync.ts';
import { Chance } from './chance.ts';
import { accepted } from './characters.ts';
import { LaggingStorage, type LaggingView } from './laggingStorage.ts';
import { addCharacter, openTab, compact } from './tabs.ts';

import { createStore, type StoreApi } from 'zustand/vanilla';

const MOST_ROUNDS = 40;

export const DIRECT: Transport = {
  soon: (work) => work(),
  broadcast: (devices, message) => devices.forEach((device) => device.send(message)),
};

/** The real server and the real pages, with a network between them that moves only when a test says so. */
export class Venue {
  readonly chance: Chance;
  readonly pages: Page[] = [];
  database: TableDatabase;
  host: Host;
  now = 1_700_000_000_000;
  /** While this is set, taps wait here to share a commit. */
  waitingCommits?: (() => void)[];
  /** Hears each message as the server sends it. */
  onSend?: (member: Member, message: ToDevice) => void;

  constructor(seed: number = 0, database: TableDatabase = new TableDatabase(':memory:')) {
    this.chance = new Chance(seed);
    this.database = database;
    this.host = this.#start();
  }

  /** As after `kill -9`: connections and memory are gone, and only the database is left. */
  restart(database: TableDatabase = this.database): void {
    for (const page of this.pages) page.cut();
    this.database = database;
    this.now += 1;
    this.host = this.#start();
  }

  /** A page on a new device, unless given another page's storage. `skew` is how fast its clock is. */
  open(storage: LaggingStorage = new LaggingStorage(), skew: number = 0): Page {
    const page = new Page(this, storage, skew);
    this.pages.push(page);
    return page;
  }

  /** Delivers everything in order until nobody has more to say. */
  deliver(): void {
    for (let round = 0; this.pages.some((page) => page.isBusy); round++) {
      if (round === MOST_ROUNDS) throw new Error('The messages never stop.');
      for (const page of this.pages) {
        page.hearOtherTabs();
        for (const text of page.up.splice(0)) page.toServer(text);
        for (const text of page.down.splice(0)) page.toPage(text);
      }
    }
  }

  /** The network comes back, and every page does what its timer would. */
  recover(): void {
    for (let tick = 0; tick < 3; tick++) {
      for (const page of this.pages) page.resync();
      this.deliver();
    }
  }

  #start(): Host {
    return new Host({
      database: this.database,
      now: () => this.now,
      addresses: () => ({ public: undefined, network: [] }),
      transport: { ...DIRECT, soon: (work) => (this.waitingCommits ? void this.waitingCommits.push(work) : work()) },
    });
  }
}

/** One browser tab. It runs the app's own store, table client and session, over the venue's network. */
export class Page {
  readonly storage: LaggingStorage;
  /** Messages on their way to the server, and from it. */
  readonly up: string[] = [];
  readonly down: string[] = [];
  /** Everything that the server has ever sent here. */
  readonly heard: string[] = [];
  readonly notices: string[] = [];
  store!: CharacterStore;
  client!: TableClient;
  /** What this page's player has asked to be called. */
  playerName = '';
  #table!: StoreApi<TableState>;
  #socket: { key: string; listener: ConnectionListener } | undefined;
  readonly #venue: Venue;
  readonly #skew: number;
  #keys!: LaggingView;
  #connection: Connection | undefined;

  constructor(venue: Venue, storage: LaggingStorage, skew: number) {
    this.#venue = venue;
    this.storage = storage;
    this.#skew = skew;
    this.reload();
  }

  get sync(): TableSync {
    if (!this.client.session) throw new Error('This page is at no table.');
    return this.client.session.sync;
  }

  get view(): TableView | undefined {
    return this.#table.getState().view;
  }

  get scene(): ShownScene {
    return this.#table.getState().scene;
  }

  get connection(): ConnectionState {
    return this.#table.getState().connection;
  }

  get isBusy(): boolean {
    return this.up.length + this.down.length > 0 || this.#keys.isBehind;
  }

  get member(): string {
    return this.store.membership?.member ?? '';
  }

  get code(): string {
    return this.#venue.database.table(this.tableId).code;
  }

  get database(): TableDatabase {
    return this.#venue.database;
  }

  get tableId(): string {
    return this.#venue.database.memberWithKey(hashOf(this.store.membership?.key ?? ''))?.table ?? '';
  }

  /** What this page's table has committed for a character. */
  committed(id: string): Journal | undefined {
    return this.#venue.database.seats(this.tableId).find((seat) => seat.id === id)?.journal;
  }

  /** Comes back offline. */
  reload(): void {
    const venue = this.#venue;
    this.disconnect();
    this.#keys = this.storage.view();
    const table = (this.#table = createStore<TableState>(() => ({ ...NO_TABLE, notice: undefined })));
    table.subscribe(({ notice }) => {
      if (notice === undefined) return;
      this.notices.push(notice);
      table.setState({ notice: undefined });
    });
    this.store = openTab(this.#keys, {
      now: () => venue.now + this.#skew,
      randomId: (length) => venue.chance.id(length),
      playerIsLive: (id) => playerIsLive(table.getState(), id),
    });
    const connect: Connect = (key, listener) => {
      this.#socket = { key, listener };
      return {
        send: (message) => this.send(message),
        restart: () => {
          this.disconnect();
          this.resync();
        },
        close: () => {
          this.#socket = undefined;
          this.disconnect();
        },
      };
    };
    this.client = new TableClient(this.store, table, connect, () => this.playerName);
    this.client.start();
  }

  enter(entrance: Entrance): Admission {
    const admission = accepted(admit(this.#venue.database, entrance, this.#venue.now));
    this.client.sitDown(admission);
    this.resync();
    return admission;
  }

  /** Makes a character here, and brings it to the table. */
  bring(fields: Partial<Character> = {}, history: Change[] = []): string {
    this.#venue.now += 10;
    const id = addCharacter(this.store, fields);
    for (const change of history) this.store.act(id, change);
    this.store.bringToTable(id);
    return id;
  }

  /** Connects, or if it is connected, does what it would on waking. */
  resync(): void {
    if (!this.#socket) return;
    const { key, listener } = this.#socket;
    if (this.#connection) return listener.wake();
    const member = this.#venue.host.identify(key);
    if (isRefusal(member)) return listener.lost(member);
    const send = (message: ToDevice): void => {
      const text = JSON.stringify(message);
      this.#venue.onSend?.(member, message);
      this.down.push(text);
      this.heard.push(text);
    };
    this.#connection = this.#venue.host.connect({ member, send, close() {} });
    listener.connected();
  }

  /** A second passes on this page. */
  tick(): void {
    this.#socket?.listener.tick();
  }

  disconnect(): void {
    this.#connection?.end();
    this.cut();
  }

  /** Loses the connection without the server's noticing. */
  cut(): void {
    this.#connection = undefined;
    this.up.length = this.down.length = 0;
    this.#socket?.listener.lost();
  }

  send(message: ToServer): void {
    if (this.#connection) this.up.push(JSON.stringify(message));
  }

  /** Sends a message, and waits for all that follows from it. */
  say(message: ToServer): void {
    this.send(message);
    this.#venue.deliver();
  }

  toServer(text: string): void {
    this.#connection?.receive(accepted(validate(ToServer, JSON.parse(text))));
  }

  toPage(text: string): void {
    this.#socket?.listener.message(JSON.parse(text) as ToDevice);
  }

  hearOtherTabs(writes: number = Infinity): void {
    for (let left = writes; left > 0 && this.#keys.isBehind; left--) {
      const key = this.#keys.advance();
      if (key !== undefined) this.store.storageChanged(key);
    }
  }

  compact(): void {
    for (const { id } of this.store.saved.all()) compact(this.store, id);
  }
}

/** A GM and two players, each with a character, all in step. */
export function seatedTable(venue: Venue = new Venue(), fields: Partial<Character> = {}, history: Change[] = []) {
  const gm = venue.open();
  gm.enter({ type: 'create', rules: COMBINED });
  const [ann, bob] = [joinTable(venue, gm), joinTable(venue, gm)];
  const [ada, bram] = [ann.bring({ name: 'Ada', ...fields }, history), bob.bring({ name: 'Bram', ...fields }, history)];
  venue.deliver();
  return { venue, gm, ann, bob, ada, bram };
}

export function joinTable(venue: Venue, gm: Page, skew: number = 0): Page {
  const page = venue.open(undefined, skew);
  page.enter({ type: 'join', code: gm.code });
  venue.deliver();
  return page;
}

/** The GM's answer to every copy that is too far ahead to merge. */
export function judge(gm: Page, isAccepted: boolean): void {
  for (const { id, mark } of gm.view?.restores ?? []) gm.say({ type: 'judgeRestore', id, mark, accepted: isAccepted });
}
