import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Author, type Change } from '../journal/entry.ts';
import { startJournal } from '../journal/journal.ts';
import type { Character } from '../rules/character.ts';
import { type Refusal } from '../rules/refusal.ts';
import { loadMembership, type Membership, MEMBERSHIP_KEY, membershipText } from '../storage/membership.ts';
import { Shelf } from '../storage/shelf.ts';
import { Drafts } from './drafts.ts';
import { type Move, Recorder, type World } from './recorder.ts';
import { type DeskState, stateAfter } from './state.ts';

/** One tab's characters, as zustand state, and the way to change them. */
export class Desk {
  readonly store: StoreApi<DeskState>;
  readonly shelf: Shelf;
  readonly drafts: Drafts;
  readonly world: World;
  readonly #recorder: Recorder;

  constructor(world: World) {
    this.world = world;
    this.store = createStore<DeskState>(() => ({
      sheets: {},
      problems: [],
      unsaved: false,
      membership: loadMembership(world.keys),
    }));
    this.shelf = new Shelf({
      keys: world.keys,
      now: () => world.now(),
      tab: world.randomId(8),
      isSeated: (id) => this.isSeated(id),
    });
    this.#recorder = new Recorder(this.shelf, world, (id) => this.authorFor(id));
    this.drafts = new Drafts(this.shelf, this.#recorder);

    this.shelf.subscribe((folders) => {
      this.#keepMembershipStored();
      this.store.setState((state) => stateAfter(state, this.shelf, folders));
    });
  }

  /** Reads one character from storage, which is all that opening its sheet needs. */
  load(id: string): void {
    this.shelf.folder(id);
  }

  loadAll(): void {
    this.shelf.all();
  }

  /** Makes several changes, and tells subscribers once. */
  together(changes: () => void): void {
    this.shelf.together(changes);
  }

  get membership(): Membership | undefined {
    return this.store.getState().membership;
  }

  setMembership(membership: Membership | undefined): void {
    this.shelf.together(() => {
      this.store.setState({ membership });
      this.shelf.outbox.write([MEMBERSHIP_KEY], MEMBERSHIP_KEY, membershipText(membership));
    });
  }

  isSeated(id: string): boolean {
    return this.membership?.seats.includes(id) ?? false;
  }

  /** Seats a character at this device's table, with the player of the one that it `follows`. The sync sends it from there. */
  bringToTable(id: string, follows?: string): void {
    const { membership } = this;
    if (!membership || this.isSeated(id)) return;
    // The server takes the settled journal, and then orders what follows.
    this.shelf.change(id, (folder) => folder.settle());
    this.setMembership({
      ...membership,
      seats: [...membership.seats, id],
      arriving: [...membership.arriving, id],
      follows: follows ? { ...membership.follows, [id]: follows } : membership.follows,
    });
  }

  /** Who this device is to the character; nobody in particular away from a table. */
  authorFor(id: string): Author | undefined {
    return this.membership && this.isSeated(id) ? { role: this.membership.role } : undefined;
  }

  /** Another tab changed this key; null when any key may have changed. */
  notice(key: string | null): void {
    const isStored = this.world.keys.get(MEMBERSHIP_KEY) !== null;
    if (isStored && (key === MEMBERSHIP_KEY || key === null))
      this.store.setState({ membership: loadMembership(this.world.keys) });
    this.shelf.notice(key);
  }

  time(): number {
    return this.#recorder.time();
  }

  /** `make` is given a fresh origin, and a place at the end of the party. `since` is when an imported sheet last changed. */
  create(make: (origin: string, order: number) => Character, since: number = this.world.now()): string {
    const id = this.world.randomId(12);
    this.shelf.create(id, startJournal(make(this.world.randomId(12), this.time()), since));
    return id;
  }

  act(id: string, change: Change): Refusal | undefined {
    return this.actTogether([{ id, change }]);
  }

  /** Makes every move, or none of them. */
  actTogether(
    moves: Move[],
    batch: string | undefined = moves.length > 1 ? this.world.randomId(8) : undefined,
  ): Refusal | undefined {
    let refusal: Refusal | undefined;
    this.shelf.together(() => {
      for (const { id } of moves) this.drafts.adopt(id);
      this.drafts.commit();
      refusal = this.#recorder.record(moves, batch);
    });
    return refusal;
  }

  /** Leaving a table is stored too, so a missing key means that storage was cleared under this page. */
  #keepMembershipStored(): void {
    if (this.membership && this.world.keys.get(MEMBERSHIP_KEY) === null)
      this.shelf.outbox.write([MEMBERSHIP_KEY], MEMBERSHIP_KEY, membershipText(this.membership));
  }
}
