import { createStore, type StoreApi } from 'zustand/vanilla';
import { checkInput, tryAction } from '../formats/check.ts';
import { appendIfAllowed } from '../journal/append.ts';
import { type Author, type Change, type Entry, idOf, isAction, targetOf } from '../journal/entry.ts';
import { type Journal, nextSeq, startJournal } from '../journal/journal.ts';
import { isPlayersChoice, PLAYERS_CHOICE } from '../journal/permissions.ts';
import { Action, withRequestId } from '../rules/action.ts';
import type { Character } from '../rules/character.ts';
import { nameOf } from '../rules/notation.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import type { Keys } from '../storage/keys.ts';
import { loadMembership, type Membership, MEMBERSHIP_KEY, membershipText } from '../storage/membership.ts';
import { Shelf } from '../storage/shelf.ts';
import { type DeskState, stateAfter } from './state.ts';

/** What the pure core can't have. */
export interface World {
  keys: Keys;
  now(): number;
  randomId(length: number): string;
  /** Whether this character's player is connected to the table right now. */
  playerIsLive(id: string): boolean;
}

export interface Move {
  id: string;
  change: Change;
}

const NO_SHEET = refuse('That character is no longer in this browser.');

/** One tab's hold on the characters: it turns gestures into journal entries, and storage into zustand state. */
export class Desk {
  readonly store: StoreApi<DeskState>;
  readonly shelf: Shelf;

  readonly world: World;

  #writer: string;
  #draft: { id: string; change: Action } | undefined;
  #lastTime = 0;

  constructor(world: World) {
    this.world = world;
    this.#writer = world.randomId(8);
    this.store = createStore<DeskState>(() => ({
      sheets: {},
      problems: [],
      unsaved: false,
      membership: loadMembership(world.keys),
    }));
    this.shelf = new Shelf({
      keys: world.keys,
      now: () => world.now(),
      tab: this.#writer,
      isSeated: (id) => this.isSeated(id),
    });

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
      this.#takeMembership(membership);
      this.shelf.outbox.write([MEMBERSHIP_KEY], MEMBERSHIP_KEY, membershipText(membership));
    });
  }

  isSeated(id: string): boolean {
    return this.membership?.seats.includes(id) ?? false;
  }

  /** Seats a character at this device's table. The connection sends it from there. It goes to the player of the one that it `follows`. */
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
    if (isStored && (key === MEMBERSHIP_KEY || key === null)) this.#takeMembership(loadMembership(this.world.keys));
    this.shelf.notice(key);
  }

  /** Never the same twice, so that this tab's seats and entries keep their order. */
  time(): number {
    return (this.#lastTime = Math.max(this.world.now(), this.#lastTime + 1));
  }

  /** `make` is given a fresh origin, and a seat at the end of the party. `since` is when an imported sheet last changed. */
  create(make: (origin: string, seat: number) => Character, since: number = this.world.now()): string {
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
      for (const { id } of moves) this.adoptDrafts(id);
      this.commitDraft();
      refusal = this.#record(moves, batch);
    });
    return refusal;
  }

  /** Saves an edit in progress, which becomes one entry when it is committed. A refused edit leaves the last draft as it was. */
  draft(id: string, action: Action): Refusal | undefined {
    const { view, isNewer } = this.shelf.folder(id);
    const character = isNewer ? undefined : view?.character;
    const outcome = character ? tryAction(character, action) : NO_SHEET;
    if (isRefusal(outcome) && !outcome.idle) return outcome;
    if (this.#draft && this.#draft.id !== id) this.commitDraft();
    this.adoptDrafts(id);
    this.#draft = { id, change: action };
    this.shelf.saveDraft(id, action);
    return undefined;
  }

  /** The edit in progress, until it is committed. */
  get drafted(): Action | undefined {
    return this.#draft?.change;
  }

  commitDraft(): void {
    const draft = this.#draft;
    if (!draft) return;
    this.#draft = undefined;
    this.shelf.together(() => {
      this.#record([draft]);
      this.shelf.saveDraft(draft.id, null);
    });
  }

  /** Makes entries of what other tabs were typing, which is how a killed tab's last words are kept. */
  adoptDrafts(id: string): void {
    const folder = this.shelf.folder(id);
    if (!folder.view || folder.isNewer) return;
    for (const draft of this.shelf.draftsOf(folder)) {
      this.shelf.change(id, () => {
        this.#record([{ id, change: draft.value }]);
        this.shelf.dropDraft(folder, draft);
      });
    }
  }

  /** Leaving a table is stored too, so a missing key means that storage was cleared under this page. */
  #keepMembershipStored(): void {
    if (this.membership && this.world.keys.get(MEMBERSHIP_KEY) === null)
      this.shelf.outbox.write([MEMBERSHIP_KEY], MEMBERSHIP_KEY, membershipText(this.membership));
  }

  #takeMembership(membership: Membership | undefined): void {
    // A server ties each writer to one role.
    if (membership?.key !== this.membership?.key) this.#writer = this.world.randomId(8);
    this.store.setState({ membership });
  }

  /** The entry as it will read back from storage, and the journal with it. */
  #withEntry(id: string, view: Journal, unchecked: Entry): { entry: Entry; journal: Journal } | Refusal {
    const change = unchecked.action;
    const action = isAction(change) ? checkInput(Action, withRequestId(change, idOf(unchecked))) : change;
    if (isRefusal(action)) return action;
    const entry = { ...unchecked, action };
    // The server would refuse this too, but the GM should hear it at the tap.
    const isTheirs =
      entry.by?.role === 'gm' && isPlayersChoice(action, targetOf(action, view.lines)) && this.world.playerIsLive(id);
    const journal = isTheirs ? PLAYERS_CHOICE : appendIfAllowed(view, entry);
    return isRefusal(journal) ? journal : { entry, journal };
  }

  #record(moves: Move[], batch?: string): Refusal | undefined {
    const views = new Map<string, Journal>();
    const accepted: [string, Entry, Journal][] = [];
    for (const { id, change } of moves) {
      const folder = this.shelf.folder(id);
      const view = views.get(id) ?? folder.view;
      if (!view || folder.isNewer) return NO_SHEET;
      // After every unsettled entry that this tab can see, even if the clock has stepped back.
      const at = Math.max(this.time(), (folder.unsettled.at(-1)?.at ?? 0) + 1);
      const entry: Entry = {
        writer: this.#writer,
        seq: nextSeq(view, this.#writer),
        at,
        by: this.authorFor(id),
        batch,
        action: change,
      };
      const next = this.#withEntry(id, view, entry);
      if (isRefusal(next)) {
        return moves.every((move) => move.id === id)
          ? next
          : { ...next, refused: `${nameOf(view.character)}: ${next.refused}` };
      }
      views.set(id, next.journal);
      accepted.push([id, next.entry, next.journal]);
    }
    for (const [id, entry, view] of accepted) this.shelf.change(id, (folder) => folder.add(entry, view));
    return undefined;
  }
}
