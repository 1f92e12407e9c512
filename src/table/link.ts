import { TABLE_LIMITS, type TableView, type ToDevice, type ToServer } from '../formats/messages.ts';
import { appendAll } from '../journal/append.ts';
import { entryOf, idOf, type Post } from '../journal/entry.ts';
import { hasSeen, type Journal } from '../journal/journal.ts';
import type { Summary } from '../journal/summary.ts';
import { isLiving } from '../rules/status.ts';
import { nameOf } from '../rules/words.ts';
import type { Membership } from '../storage/membership.ts';
import type { Shelf } from '../storage/shelf.ts';
import { isLeftBehind } from './leftBehind.ts';

/** The side of the browser that a link keeps in step. */
export interface Holdings {
  shelf: Shelf;

  membership: Membership | undefined;
  setMembership(membership: Membership | undefined): void;
  time(): number;
}

/** What a link has to say to the screen. */
export interface News {
  view(view: TableView): void;
  summaries(summaries: Summary[]): void;
  notice(text: string): void;
  /** A character that this device didn't bring is now its own. */
  handed(id: string): void;
  checked(): void;
}

/**
 * Keeps this browser's seated characters in step with a table's server. It trusts no message to arrive: whatever is
 * still unsettled at the next `resync` is sent again.
 */
export class Link {
  readonly #holdings: Holdings;
  readonly #send: (message: ToServer) => void;
  readonly #news: News;
  /** What has gone out since the last resync. */
  #sent = new Set<string>();

  /** Characters whose journals here hold something that the server's lack. */
  readonly #ahead = new Set<string>();

  constructor(holdings: Holdings, send: (message: ToServer) => void, news: News) {
    this.#holdings = holdings;
    this.#send = send;
    this.#news = news;
  }

  /** Everything that the server has yet to acknowledge, each by a name of its own. */
  waiting(): string[] {
    return [...(this.#holdings.membership?.arriving ?? []), ...this.#ahead, ...this.#unsettled().map(labelOf)];
  }

  get isAhead(): boolean {
    return this.#ahead.size > 0;
  }

  resync(): void {
    this.#sent.clear();

    this.#check();
    this.push();
  }

  /** Sends what is new. */
  push(): void {
    const { shelf, membership } = this.#holdings;
    for (const id of membership?.arriving ?? []) {
      const journal = shelf.folder(id).settled;
      if (!journal) this.#unseat(id);
      else if (this.#isFirstTime(id)) this.#send({ type: 'bring', id, journal, follows: membership?.follows?.[id] });
    }
    // The rest follow as these are acknowledged.
    const next = this.#unsettled()
      .filter(({ id }) => !this.#isArriving(id))
      .slice(0, TABLE_LIMITS.entriesPerMessage);
    const posts = next.filter((post) => this.#isFirstTime(labelOf(post)));
    if (posts.length > 0) this.#send({ type: 'entries', now: this.#holdings.time(), posts });
  }

  receive(message: ToDevice): void {
    this.#holdings.shelf.together(() => {
      switch (message.type) {
        case 'entries':
          return message.sheets.forEach((sheet) => this.#takeEntries(sheet));
        case 'journal':
          return this.#takeJournal(message.id, message.journal);
        case 'checked':
          message.missing.forEach((id) => this.#bringBack(id));
          return this.#news.checked();
        case 'unseat':
          return this.#loseSeat(message);
        case 'restoreRefused':
          return this.#setAside(message.id, message.journal);
        case 'view':
          return this.#news.view(message.view);
        case 'summaries':
          return this.#news.summaries(message.summaries);
        case 'notice':
          return this.#news.notice(message.text);
        case 'closed':
          this.#holdings.setMembership(undefined);
          return this.#news.notice(message.reason);
      }
    });
  }

  #isArriving(id: string): boolean {
    return this.#holdings.membership?.arriving.includes(id) ?? false;
  }

  #isFirstTime(name: string): boolean {
    return !this.#sent.has(name) && Boolean(this.#sent.add(name));
  }

  #unsettled(): Post[] {
    const { shelf, membership } = this.#holdings;
    return (membership?.seats ?? []).flatMap((id) => shelf.folder(id).unsettled.map((entry) => ({ id, entry })));
  }

  #check(): void {
    const { shelf, membership } = this.#holdings;
    const seats = membership?.seats.filter((id) => !this.#isArriving(id)) ?? [];
    // One that is ahead asks for the server's journal whatever its mark, since only that can show that it no longer is.
    const markOf = (id: string): number | null =>
      this.#ahead.has(id) ? null : (shelf.folder(id).settled?.mark ?? null);
    this.#send({ type: 'check', marks: seats.map((id) => ({ id, mark: markOf(id) })) });
  }

  #takeEntries({ id, from, entries }: Extract<ToDevice, { type: 'entries' }>['sheets'][number]): void {
    const { shelf } = this.#holdings;
    const { settled } = shelf.folder(id);
    if (settled?.mark === from) shelf.change(id, (folder) => folder.follow(appendAll(settled, entries)));
    else if (!settled || !entries.every((entry) => hasSeen(settled, entry))) this.#check();
  }

  #takeJournal(id: string, journal: Journal): void {
    const { shelf, membership } = this.#holdings;
    if (!membership) return;
    const isNew = !membership.seats.includes(id);
    const { found, view } = shelf.folder(id);
    if (found.gone && journal.character.binned) return this.#send({ type: 'release', id });
    // A copy that was thrown away while the character was elsewhere must not bin them now that they are back.
    const returning = isNew ? { wasTakenAway: membership.left?.includes(id) ?? false } : undefined;
    if (found.gone || (isNew && view?.character.binned)) shelf.reopen(id);
    else if (view && !this.#isArriving(id) && isLeftBehind(view, journal, returning)) this.#keepApart(id);
    else if (view && membership.role === 'gm') this.#reclaim(id, view, journal);
    if (isNew || this.#isArriving(id)) {
      this.#holdings.setMembership({
        ...membership,
        seats: [...without(membership.seats, id), id],
        arriving: without(membership.arriving, id),
        left: without(membership.left ?? [], id),
      });
    }
    shelf.change(id, (folder) => folder.follow(journal));
    const { settled } = shelf.folder(id);
    this.#ahead.delete(id);
    if (settled && settled.mark !== journal.mark) {
      this.#ahead.add(id);
      // Once only: a server that can't take it answers with the same journal.
      if (this.#isFirstTime(`${id}>${settled.mark}`)) this.#send({ type: 'restore', id, journal: settled });
    }
    // The server may have been waiting for what was just restored, and dropped the entries that came after it.
    for (const entry of shelf.folder(id).unsettled) this.#sent.delete(labelOf({ id, entry }));
    if (isNew) this.#news.handed(id);
  }

  #keepApart(id: string): void {
    const { shelf } = this.#holdings;
    const name = nameOf(shelf.folder(id).view?.character);
    shelf.setAside(id);
    this.#news.notice(
      `This device’s ${name} differed from the table’s, and is kept under Characters as a separate copy.`,
    );
  }

  #setAside(id: string, journal: Journal): void {
    if (!this.#ahead.delete(id)) return;
    this.#keepApart(id);
    this.#holdings.shelf.change(id, (folder) => folder.follow(journal));
  }

  /** Sends again any of the GM's lines that the server, having lost them, has taken back from a player as that player's. */
  #reclaim(id: string, own: Journal, servers: Journal): void {
    const asPlayers = new Set(servers.lines.filter(({ by }) => by?.role === 'player').map(idOf));
    const lines = own.lines.filter(
      (line) => line.by?.role === 'gm' && line.refusal === undefined && asPlayers.has(idOf(line)),
    );
    const posts = lines.slice(-TABLE_LIMITS.entriesPerMessage).map((line) => ({ id, entry: entryOf(line) }));
    if (posts.length > 0) this.#send({ type: 'entries', now: this.#holdings.time(), posts });
  }

  /** The server's data is older than this seat. Its player brings it back; the GM's copy is only kept. */
  #bringBack(id: string): void {
    const { membership } = this.#holdings;
    if (!membership?.seats.includes(id) || this.#isArriving(id)) return;
    if (membership.role === 'gm') return this.#unseat(id);
    this.#sent.delete(id);
    this.#ahead.delete(id);
    this.#holdings.setMembership({ ...membership, arriving: [...membership.arriving, id] });
  }

  /** A player who went on tapping a sheet that has left the table would think that the GM could see it. */
  #loseSeat({ id, turnedDown }: Extract<ToDevice, { type: 'unseat' }>): void {
    const { shelf, membership } = this.#holdings;
    if (!turnedDown && this.#isArriving(id)) return;
    const lost = membership?.role === 'player' && membership.seats.includes(id) && shelf.folder(id).view?.character;
    if (turnedDown) this.#news.notice(turnedDown);
    else if (lost && isLiving(lost))
      this.#news.notice(
        `${nameOf(lost)} is no longer yours at this table. This device keeps a copy, which the GM can’t see.`,
      );
    this.#unseat(id, !turnedDown);
  }

  #unseat(id: string, isTakenAway: boolean = false): void {
    const { membership } = this.#holdings;
    this.#sent.delete(id);
    this.#ahead.delete(id);
    if (!membership?.seats.includes(id)) return;
    const { seats, arriving, left = [] } = membership;
    this.#holdings.setMembership({
      ...membership,
      seats: without(seats, id),
      arriving: without(arriving, id),
      left: isTakenAway ? [...without(left, id), id].slice(-TABLE_LIMITS.seats) : left,
    });
  }
}

function labelOf({ id, entry }: Post): string {
  return `${id}:${idOf(entry)}`;
}

function without(ids: string[], id: string): string[] {
  return ids.filter((other) => other !== id);
}
