import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Author, type Change } from '../journal/entry.ts';
import { holdsCampaign, holdsCharacter, startJournal } from '../journal/journal.ts';
import { verdictFor } from '../rules/campaign/verdicts.ts';
import { Played } from '../rules/played.ts';
import { type Refusal } from '../rules/refusal.ts';
import { latestRequest } from '../rules/requests.ts';
import { loadMembership, type Membership, MEMBERSHIP_KEY, membershipText } from '../storage/membership.ts';
import { SavedCharacters } from '../storage/savedCharacters.ts';
import { Drafts } from './drafts.ts';
import { type Move, Recorder, type Environment } from './recorder.ts';
import { type StoreState, stateAfter } from './state.ts';

/** One tab's characters, as zustand state, and the way to change them. */
export class CharacterStore {
  readonly state: StoreApi<StoreState>;
  readonly saved: SavedCharacters;
  readonly drafts: Drafts;
  readonly environment: Environment;
  readonly #recorder: Recorder;

  constructor(environment: Environment) {
    this.environment = environment;
    this.state = createStore<StoreState>(() => ({
      sheets: {},
      campaigns: {},
      problems: [],
      unsaved: false,
      membership: loadMembership(environment.keys),
    }));
    this.saved = new SavedCharacters({
      keys: environment.keys,
      now: () => environment.now(),
      tab: environment.randomId(8),
      isSeated: (id) => this.isSeated(id),
    });
    this.#recorder = new Recorder(this.saved, environment, (id) => this.authorFor(id));
    this.drafts = new Drafts(this.saved, this.#recorder);

    this.saved.subscribe((saves) => {
      this.#keepMembershipStored();
      this.state.setState((state) => stateAfter(state, this.saved, saves));
    });
  }

  /** Reads one character from storage, which is all that opening its sheet needs. */
  load(id: string): void {
    this.saved.get(id);
  }

  loadAll(): void {
    this.saved.all();
  }

  /** Makes several changes, and tells subscribers once. */
  together(changes: () => void): void {
    this.saved.together(changes);
  }

  get membership(): Membership | undefined {
    return this.state.getState().membership;
  }

  setMembership(membership: Membership | undefined): void {
    this.saved.together(() => {
      this.state.setState({ membership });
      this.saved.writes.write([MEMBERSHIP_KEY], MEMBERSHIP_KEY, membershipText(membership));
    });
  }

  isSeated(id: string): boolean {
    return this.membership?.seats.includes(id) ?? false;
  }

  /** Seats a character at this device's table, with the player of the one that it `follows`. The sync sends it from there. */
  bringToTable(id: string, follows?: string): void {
    const { membership } = this;
    if (!membership || this.isSeated(id)) return;
    // The server takes the snapshot, and then orders what follows.
    this.saved.change(id, (save) => save.compact());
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
  storageChanged(key: string | null): void {
    const isStored = this.environment.keys.get(MEMBERSHIP_KEY) !== null;
    if (isStored && (key === MEMBERSHIP_KEY || key === null))
      this.state.setState({ membership: loadMembership(this.environment.keys) });
    this.saved.storageChanged(key);
  }

  time(): number {
    return this.#recorder.time();
  }

  /** `make` is given a fresh origin, and a place at the end of the party. `since` is when an imported sheet last changed. */
  create(make: (origin: string, order: number) => Played, since: number = this.environment.now()): string {
    const id = this.environment.randomId(12);
    this.saved.create(id, startJournal(make(this.environment.randomId(12), this.time()), since));
    return id;
  }

  act(id: string, change: Change): Refusal | undefined {
    return this.actTogether([{ id, change }]);
  }

  /** Makes every move, or none of them. */
  actTogether(
    moves: Move[],
    batch: string | undefined = moves.length > 1 ? this.environment.randomId(8) : undefined,
  ): Refusal | undefined {
    let refusal: Refusal | undefined;
    this.saved.together(() => {
      for (const { id } of moves) this.drafts.adopt(id);
      this.drafts.commit();
      refusal = this.#recorder.record(moves, batch);
      if (!refusal) for (const { id } of moves) this.#judgeRoll(id);
    });
    return refusal;
  }

  /** A player's device has no hidden difficulties, so there the table's server does this. */
  #judgeRoll(id: string): void {
    const { view } = this.saved.get(id);
    if (
      !view ||
      !holdsCharacter(view) ||
      !latestRequest(view.character, 'verdict') ||
      this.authorFor(id)?.role === 'player'
    )
      return;
    for (const { view: held } of this.saved.all()) {
      const change = held && holdsCampaign(held) && verdictFor(held.character, view.character);
      if (change) return void this.#recorder.record([{ id, change }]);
    }
  }

  /** Leaving a table is stored too, so a missing key means that storage was cleared under this page. */
  #keepMembershipStored(): void {
    if (this.membership && this.environment.keys.get(MEMBERSHIP_KEY) === null)
      this.saved.writes.write([MEMBERSHIP_KEY], MEMBERSHIP_KEY, membershipText(this.membership));
  }
}
