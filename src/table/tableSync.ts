import { TABLE_LIMITS, type TableView, type ToDevice, type ToServer } from '../formats/messages.ts';
import { appendAll } from '../journal/append.ts';
import { entryOf, idOf, type AddressedEntry } from '../journal/entry.ts';
import { hasSeen, holdsCampaign, type Journal } from '../journal/journal.ts';
import type { ShownScene } from '../journal/shownScene.ts';
import type { Summary } from '../journal/summary.ts';
import { isCampaign } from '../rules/played.ts';
import { isLiving } from '../rules/status.ts';
import { nameOf } from '../rules/words.ts';
import type { Membership } from '../storage/membership.ts';
import type { SavedCharacters } from '../storage/savedCharacters.ts';
import { isLeftBehind } from './leftBehind.ts';

/** What of this browser is kept in step with a table. */
export interface SyncedStore {
  saved: SavedCharacters;

  membership: Membership | undefined;
  setMembership(membership: Membership | undefined): void;
  time(): number;
}

/** What syncing has to say to the screen. */
export interface SyncListener {
  view(view: TableView): void;
  summaries(summaries: Summary[]): void;
  scene(scene: ShownScene): void;
  notice(text: string): void;
  /** A character that this device didn't bring is now its own. */
  handed(id: string): void;
  compared(): void;
}

/**
 * Keeps this browser's seated characters in step with a table's server. It trusts no message to arrive: whatever is
 * still pending at the next `resync` is sent again.
 */
export class TableSync {
  readonly #store: SyncedStore;
  readonly #send: (message: ToServer) => void;
  readonly #listener: SyncListener;
  /** What has gone out since the last resync. */
  #sent = new Set<string>();

  /** Characters whose journals here hold something that the server's lack. */
  readonly #ahead = new Set<string>();

  constructor(store: SyncedStore, send: (message: ToServer) => void, listener: SyncListener) {
    this.#store = store;
    this.#send = send;
    this.#listener = listener;
  }

  /** Everything that the server has yet to acknowledge, each by a name of its own. */
  waiting(): string[] {
    return [...(this.#store.membership?.arriving ?? []), ...this.#ahead, ...this.#pending().map(labelOf)];
  }

  get isAhead(): boolean {
    return this.#ahead.size > 0;
  }

  resync(): void {
    this.#sent.clear();

    this.#askToCompare();
    this.push();
  }

  /** Sends what is new. */
  push(): void {
    const { saved, membership } = this.#store;
    for (const id of membership?.arriving ?? []) {
      const journal = saved.get(id).snapshot;
      if (!journal) this.#unseat(id);
      else if (this.#isFirstTime(id)) this.#send({ type: 'bring', id, journal, follows: membership?.follows?.[id] });
    }
    // The rest follow as these are acknowledged.
    const next = this.#pending()
      .filter(({ id }) => !this.#isArriving(id))
      .slice(0, TABLE_LIMITS.entriesPerMessage);
    const entries = next.filter((addressed) => this.#isFirstTime(labelOf(addressed)));
    if (entries.length > 0) this.#send({ type: 'entries', now: this.#store.time(), entries });
  }

  receive(message: ToDevice): void {
    this.#store.saved.together(() => {
      switch (message.type) {
        case 'entries':
          return message.sheets.forEach((sheet) => this.#takeEntries(sheet));
        case 'journal':
          return this.#takeJournal(message.id, message.journal);
        case 'compared':
          message.missing.forEach((id) => this.#bringBack(id));
          return this.#listener.compared();
        case 'unseat':
          return this.#loseSeat(message);
        case 'restoreRefused':
          return this.#setAside(message.id, message.journal);
        case 'view':
          return this.#listener.view(message.view);
        case 'summaries':
          return this.#listener.summaries(message.summaries);
        case 'scene':
          return this.#listener.scene(message.scene);
        case 'notice':
          return this.#listener.notice(message.text);
        case 'closed':
          this.#store.setMembership(undefined);
          return this.#listener.notice(message.reason);
      }
    });
  }

  #isArriving(id: string): boolean {
    return this.#store.membership?.arriving.includes(id) ?? false;
  }

  #isFirstTime(name: string): boolean {
    return !this.#sent.has(name) && Boolean(this.#sent.add(name));
  }

  #pending(): AddressedEntry[] {
    const { saved, membership } = this.#store;
    return (membership?.seats ?? []).flatMap((id) => saved.get(id).pending.map((entry) => ({ id, entry })));
  }

  #askToCompare(): void {
    const { saved, membership } = this.#store;
    const seats = membership?.seats.filter((id) => !this.#isArriving(id)) ?? [];
    // One that is ahead asks for the server's journal whatever its checksum, since only that can show that it no longer is.
    const checksumOf = (id: string): number | null =>
      this.#ahead.has(id) ? null : (saved.get(id).snapshot?.mark ?? null);
    this.#send({ type: 'compare', checksums: seats.map((id) => ({ id, mark: checksumOf(id) })) });
  }

  #takeEntries({ id, from, entries }: Extract<ToDevice, { type: 'entries' }>['sheets'][number]): void {
    const { saved } = this.#store;
    const { snapshot } = saved.get(id);
    if (snapshot?.mark === from) saved.change(id, (save) => save.follow(appendAll(snapshot, entries)));
    else if (!snapshot || !entries.every((entry) => hasSeen(snapshot, entry))) this.#askToCompare();
  }

  #takeJournal(id: string, journal: Journal): void {
    const { saved, membership } = this.#store;
    if (!membership) return;
    const isNew = !membership.seats.includes(id);
    const { found, view } = saved.get(id);
    if (found.gone && journal.character.binned) return this.#send({ type: 'release', id });
    // A copy that was thrown away while the character was elsewhere must not bin them now that they are back.
    const returning = isNew ? { wasTakenAway: membership.left?.includes(id) ?? false } : undefined;
    const isThrownAway = found.gone || (isNew && view?.character.binned);
    const isApart = !isThrownAway && view && !this.#isArriving(id) && isLeftBehind(view, journal, returning);
    if (isThrownAway) saved.reopen(id);
    else if (isApart) saved.setAside(id);
    else if (view && membership.role === 'gm') this.#reclaim(id, view, journal);
    if (isNew || this.#isArriving(id)) {
      this.#store.setMembership({
        ...membership,
        seats: [...without(membership.seats, id), id],
        arriving: without(membership.arriving, id),
        left: without(membership.left ?? [], id),
      });
    }
    saved.change(id, (save) => save.follow(journal));
    const { snapshot } = saved.get(id);
    this.#ahead.delete(id);
    if (snapshot && snapshot.mark !== journal.mark) {
      this.#ahead.add(id);
      // Once only: a server that can't take it answers with the same journal.
      if (this.#isFirstTime(`${id}>${snapshot.mark}`)) this.#send({ type: 'restore', id, journal: snapshot });
    }
    // The server may have been waiting for what was just restored, and dropped the entries that came after it.
    for (const entry of saved.get(id).pending) this.#sent.delete(labelOf({ id, entry }));
    if (isNew) this.#listener.handed(id);
    if (isApart) this.#tellOfCopy(id);
  }

  #tellOfCopy(id: string): void {
    const { view } = this.#store.saved.get(id);
    const name = nameOf(view?.character);
    this.#listener.notice(
      `This device’s ${name} differed from the table’s, and is kept under ${view && holdsCampaign(view) ? 'Scenes' : 'Characters'} as a separate copy.`,
    );
  }

  #setAside(id: string, journal: Journal): void {
    if (!this.#ahead.delete(id)) return;
    this.#store.saved.setAside(id);
    this.#store.saved.change(id, (save) => save.follow(journal));
    this.#tellOfCopy(id);
  }

  /** Sends again any of the GM's lines that the server, having lost them, has taken back from a player as that player's. */
  #reclaim(id: string, own: Journal, servers: Journal): void {
    const asPlayers = new Set(servers.lines.filter(({ by }) => by?.role === 'player').map(idOf));
    const lines = own.lines.filter(
      (line) => line.by?.role === 'gm' && line.refusal === undefined && asPlayers.has(idOf(line)),
    );
    const entries = lines.slice(-TABLE_LIMITS.entriesPerMessage).map((line) => ({ id, entry: entryOf(line) }));
    if (entries.length > 0) this.#send({ type: 'entries', now: this.#store.time(), entries });
  }

  /** The server's data is older than this seat. Its player brings it back, and the GM their campaign. The GM's copy of a character is only kept. */
  #bringBack(id: string): void {
    const { membership } = this.#store;
    if (!membership?.seats.includes(id) || this.#isArriving(id)) return;
    const { view } = this.#store.saved.get(id);
    if (membership.role === 'gm' && !(view && holdsCampaign(view))) return this.#unseat(id);
    this.#sent.delete(id);
    this.#ahead.delete(id);
    this.#store.setMembership({ ...membership, arriving: [...membership.arriving, id] });
  }

  /** A player who went on tapping a sheet that has left the table would think that the GM could see it. */
  #loseSeat({ id, turnedDown }: Extract<ToDevice, { type: 'unseat' }>): void {
    const { saved, membership } = this.#store;
    if (!turnedDown && this.#isArriving(id)) return;
    const lost = membership?.role === 'player' && membership.seats.includes(id) && saved.get(id).view?.character;
    if (turnedDown) this.#listener.notice(turnedDown);
    else if (lost && !isCampaign(lost) && isLiving(lost))
      this.#listener.notice(
        `${nameOf(lost)} is no longer yours at this table. This device keeps a copy, which the GM can’t see.`,
      );
    this.#unseat(id, !turnedDown);
  }

  #unseat(id: string, isTakenAway: boolean = false): void {
    const { membership } = this.#store;
    this.#sent.delete(id);
    this.#ahead.delete(id);
    if (!membership?.seats.includes(id)) return;
    const { seats, arriving, left = [] } = membership;
    this.#store.setMembership({
      ...membership,
      seats: without(seats, id),
      arriving: without(arriving, id),
      left: isTakenAway ? [...without(left, id), id].slice(-TABLE_LIMITS.seats) : left,
    });
  }
}

function labelOf({ id, entry }: AddressedEntry): string {
  return `${id}:${idOf(entry)}`;
}

function without(ids: string[], id: string): string[] {
  return ids.filter((other) => other !== id);
}
