import { check } from '../../src/formats/check.ts';
import { type Admission, type Entrance, type TableView, type ToDevice, ToServer } from '../../src/formats/messages.ts';
import type { Change } from '../../src/journal/entry.ts';
import type { Journal } from '../../src/journal/journal.ts';
import type { Character } from '../../src/rules/character.ts';
import { isRefusal, type Refusal } from '../../src/rules/refusal.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import { admit } from '../../src/server/admission.ts';
import { type Connection, Host } from '../../src/server/host.ts';
import { Ledger } from '../../src/server/ledger.ts';
import { hashOf } from '../../src/server/secrets.ts';
import type { Desk } from '../../src/store/desk.ts';
import { Link } from '../../src/table/link.ts';
import { Chance } from './chance.ts';
import { accepted } from './characters.ts';
import { LaggingStorage, type LaggingView } from './laggingStorage.ts';
import { addCharacter, openTab, settle } from './tabs.ts';

const MOST_ROUNDS = 40;

/** The real server and the real pages, with a network between them that moves only when a test says so. */
export class Venue {
  readonly chance: Chance;
  readonly pages: Page[] = [];
  ledger: Ledger;
  host: Host;
  now = 1_700_000_000_000;

  constructor(seed: number = 0, ledger: Ledger = new Ledger(':memory:')) {
    this.chance = new Chance(seed);
    this.ledger = ledger;
    this.host = this.#start();
  }

  /** As after `kill -9`: connections and memory are gone, and only the ledger is left. */
  restart(ledger: Ledger = this.ledger): void {
    for (const page of this.pages) page.cut();
    this.ledger = ledger;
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
      ledger: this.ledger,
      now: () => this.now,
      addresses: () => ({ public: undefined, network: [] }),
    });
  }
}

/** One browser tab: what `startSession` does, without its socket and timers. */
export class Page {
  readonly storage: LaggingStorage;
  /** Messages on their way to the server, and from it. */
  readonly up: string[] = [];
  readonly down: string[] = [];
  /** Everything that the server has ever sent here. */
  readonly heard: string[] = [];
  readonly notices: string[] = [];
  desk!: Desk;
  link!: Link;
  view: TableView | undefined;
  rejection: Refusal | undefined;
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

  get isBusy(): boolean {
    return this.up.length + this.down.length > 0 || this.#keys.isBehind;
  }

  get member(): string {
    return this.desk.membership?.member ?? '';
  }

  get code(): string {
    return this.#venue.ledger.table(this.#table).code;
  }

  get #table(): string {
    return this.#venue.ledger.memberWithKey(hashOf(this.desk.membership?.key ?? ''))?.table ?? '';
  }

  /** What this page's table has committed for a character. */
  committed(id: string): Journal | undefined {
    return this.#venue.ledger.seats(this.#table).find((seat) => seat.id === id)?.journal;
  }

  /** Comes back offline. */
  reload(): void {
    const venue = this.#venue;
    this.disconnect();
    this.#keys = this.storage.view();
    this.desk = openTab(this.#keys, {
      now: () => venue.now + this.#skew,
      randomId: (length) => venue.chance.id(length),
    });
    this.link = new Link(this.desk, (message) => this.send(message), {
      view: (view) => (this.view = view),
      notice: (text) => this.notices.push(text),
      summaries() {},
      handed() {},
      checked() {},
    });
    this.desk.shelf.subscribe(() => this.#connection && this.link.push());
  }

  enter(entrance: Entrance): Admission {
    const admission = accepted(admit(this.#venue.ledger, entrance, this.#venue.now));
    this.disconnect();
    this.desk.setMembership({ ...admission, seats: [], arriving: [] });
    this.resync();
    return admission;
  }

  /** Makes a character here, and brings it to the table. */
  bring(fields: Partial<Character> = {}, history: Change[] = []): string {
    this.#venue.now += 10;
    const id = addCharacter(this.desk, fields);
    for (const change of history) this.desk.act(id, change);
    this.desk.bringToTable(id);
    return id;
  }

  /** Connects first, if it has to. */
  resync(): void {
    const key = this.desk.membership?.key;
    if (key === undefined) return;
    if (!this.#connection) {
      const member = this.#venue.host.identify(key);
      this.rejection = isRefusal(member) ? member : undefined;
      if (isRefusal(member)) return;
      const send = (message: ToDevice): void => {
        const text = JSON.stringify(message);
        this.down.push(text);
        this.heard.push(text);
      };
      this.#connection = this.#venue.host.connect({ member, send, close() {} });
    }
    this.link.resync();
  }

  disconnect(): void {
    this.#connection?.end();
    this.cut();
  }

  /** Loses the connection without the server's noticing. */
  cut(): void {
    this.#connection = undefined;
    this.up.length = this.down.length = 0;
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
    this.#connection?.receive(accepted(check(ToServer, JSON.parse(text))));
  }

  toPage(text: string): void {
    this.link.receive(JSON.parse(text) as ToDevice);
  }

  hearOtherTabs(writes: number = Infinity): void {
    for (let left = writes; left > 0 && this.#keys.isBehind; left--) {
      const key = this.#keys.advance();
      if (key !== undefined) this.desk.notice(key);
    }
  }

  settle(): void {
    for (const { id } of this.desk.shelf.all()) settle(this.desk, id);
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
