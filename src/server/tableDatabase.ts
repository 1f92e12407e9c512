import * as v from 'valibot';
import { Claim, type Role } from '../formats/messages.ts';
import { readJournal, saveReader, writeJournal, writeSave } from '../formats/save.ts';
import { appendAll } from '../journal/append.ts';
import { Judged } from '../journal/entry.ts';
import type { Journal } from '../journal/journal.ts';
import { Kit } from '../rules/kit.ts';
import { sum } from '../rules/numbers.ts';
import { isRefusal } from '../rules/refusal.ts';
import { RuleSet } from '../rules/ruleSet.ts';
import { SqliteFile } from './sqliteFile.ts';

const RELEASES_KEPT = 1000;

const Settings = v.object({
  rules: RuleSet,
  kit: v.optional(Kit),
  claims: v.array(Claim),
  /** The secret part of the link that a TV watches by. */
  showSecret: v.optional(v.string()),
});
const readSettings = saveReader('table', Settings);

export type TableRecord = v.InferOutput<typeof Settings> & { id: string; code: string };

export interface Member {
  id: string;
  table: string;
  /** A TV is a watcher, and has no row of its own. */
  role: Role | 'watcher';
  name: string;
  lastSeen: number;
}

export type Enrolled = Member & { role: Role };

/** A character at a table, or the GM's campaign, which never has an owner. */
export interface Seat {
  id: string;
  owner: string | null;
  journal: Journal;
}

/** A journal is stored whole now and then, and a tap adds only a row for its entry. Lengths are in characters. */
export interface Footprint {
  journal: number;
  entries: number;
  /** When the journal was last stored whole. */
  writers: number;
}

export type StoredSeat = Seat & { stored: Footprint };

const readJudged = saveReader('entry', Judged);

const MEMBER = 'SELECT id, table_id AS "table", role, name, last_seen AS lastSeen FROM members';

/** The tables on disk. Each write has been synced by the time that it returns. */
export class TableDatabase {
  readonly sqlite: SqliteFile;

  constructor(file: string) {
    this.sqlite = new SqliteFile(file);
  }

  close(): void {
    this.sqlite.close();
  }

  atomically<Result>(writes: () => Result): Result {
    return this.sqlite.atomically(writes);
  }

  hasTable(id: string): boolean {
    return this.sqlite.finds('SELECT 1 FROM tables WHERE id = ?', id);
  }

  /** Tables where nobody has ever acted on a sheet, or been seen since this time. */
  unplayedTables(since: number): string[] {
    const sql =
      'SELECT id FROM tables WHERE NOT played AND NOT EXISTS (SELECT 1 FROM members WHERE table_id = tables.id AND last_seen >= ?)';
    return this.sqlite.all<{ id: string }>(sql, since).map(({ id }) => id);
  }

  markPlayed(table: string): void {
    this.sqlite.run('UPDATE tables SET played = 1 WHERE id = ? AND NOT played', table);
  }

  tableIds(): string[] {
    return this.sqlite.all<{ id: string }>('SELECT id FROM tables ORDER BY rowid').map(({ id }) => id);
  }

  tableWithCode(code: string): string | undefined {
    return this.sqlite.all<{ id: string }>('SELECT id FROM tables WHERE code = ?', code)[0]?.id;
  }

  table(id: string): TableRecord {
    const [row] = this.sqlite.all<{ code: string; settings: string }>(
      'SELECT code, settings FROM tables WHERE id = ?',
      id,
    );
    const settings = readSettings(row?.settings ?? '');
    if (!row || isRefusal(settings)) throw new Error(`Table ${id} is missing or damaged.`);
    return { id, code: row.code, ...settings };
  }

  saveTable({ id, code, ...settings }: TableRecord): void {
    const sql =
      'INSERT INTO tables (id, code, settings) VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET code = excluded.code, settings = excluded.settings';
    this.sqlite.run(sql, id, code, writeSave(settings));
  }

  deleteTable(id: string): void {
    this.sqlite.run('DELETE FROM tables WHERE id = ?', id);
  }

  memberWithKey(keyHash: string): Enrolled | undefined {
    return this.sqlite.all<Enrolled>(`${MEMBER} WHERE key_hash = ?`, keyHash)[0];
  }

  members(table: string): Member[] {
    return this.sqlite.all<Member>(`${MEMBER} WHERE table_id = ? ORDER BY rowid`, table);
  }

  addMember({ id, table, role, name, lastSeen }: Member, keyHash: string): void {
    this.sqlite.run('INSERT INTO members VALUES (?, ?, ?, ?, ?, ?)', keyHash, table, id, role, lastSeen, name);
  }

  nameMember(table: string, id: string, name: string): void {
    this.sqlite.run('UPDATE members SET name = ? WHERE table_id = ? AND id = ?', name, table, id);
  }

  /** Those who hold no character, and were last seen before this time. */
  removeIdlePlayers(table: string, before: number): void {
    const holders = 'SELECT owner FROM seats WHERE table_id = ? AND journal IS NOT NULL AND owner IS NOT NULL';
    this.sqlite.run(
      `DELETE FROM members WHERE table_id = ? AND role = 'player' AND last_seen < ? AND id NOT IN (${holders})`,
      table,
      before,
      table,
    );
  }

  markSeen(table: string, id: string, at: number): void {
    this.sqlite.run('UPDATE members SET last_seen = ? WHERE table_id = ? AND id = ?', at, table, id);
  }

  removeMember(table: string, id: string): void {
    this.sqlite.run('DELETE FROM members WHERE table_id = ? AND id = ?', table, id);
  }

  /** A seat whose journal is damaged is left out, so that its player's device brings it back. */
  seats(table: string): StoredSeat[] {
    return this.sqlite
      .all<{ id: string }>('SELECT id FROM seats WHERE table_id = ?', table)
      .flatMap(({ id }) => this.seat(table, id) ?? []);
  }

  seat(table: string, id: string): StoredSeat | undefined {
    const [row] = this.sqlite.all<{ owner: string | null; text: string }>(
      'SELECT owner, journal AS text FROM seats WHERE table_id = ? AND id = ? AND journal IS NOT NULL',
      table,
      id,
    );
    if (!row) return undefined;
    const rows = this.sqlite.all<{ entry: string }>(
      'SELECT entry FROM entries WHERE table_id = ? AND id = ? ORDER BY position',
      table,
      id,
    );
    const [whole, entries] = [readJournal(row.text), rows.map(({ entry }) => readJudged(entry))];
    if ([whole, ...entries].some((read) => isRefusal(read) && read.kind === 'newer'))
      throw new Error(`Table ${table} was saved by a newer version of Brink.`);
    const damage = [whole, ...entries].find(isRefusal);
    if (damage)
      console.error(
        `brink: character ${id} at table ${table} is damaged, and waits for a device to restore it. ${damage.refused}`,
      );
    if (isRefusal(whole)) return undefined;
    const journal = appendAll(
      whole,
      entries.filter((entry): entry is Judged => !isRefusal(entry)),
    );
    const stored = {
      journal: row.text.length,
      entries: sum(rows.map(({ entry }) => entry.length)),
      writers: Object.keys(whole.seen).length,
    };
    return { id, owner: row.owner, journal, stored };
  }

  /** Stores the journal whole, in place of its entries' rows. `text` saves writing it out a second time. */
  saveSeat(table: string, { id, owner, journal }: Seat, text: string = writeJournal(journal)): Footprint {
    const sql =
      'INSERT INTO seats VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET owner = excluded.owner, journal = excluded.journal';
    this.sqlite.run(sql, table, id, owner, text);
    this.#dropEntries(table, id);
    return { journal: text.length, entries: 0, writers: Object.keys(journal.seen).length };
  }

  /** `texts` are the entries as `writeSave` gives them. */
  addEntries(table: string, { id, stored }: StoredSeat, texts: string[]): Footprint {
    let position = stored.entries;
    for (const text of texts) {
      this.sqlite.run('INSERT INTO entries VALUES (?, ?, ?, ?)', table, id, position, text);
      position += text.length;
    }
    return { ...stored, entries: position };
  }

  setOwner(table: string, id: string, owner: string | null): void {
    this.sqlite.run('UPDATE seats SET owner = ? WHERE table_id = ? AND id = ?', owner, table, id);
  }

  /** The row stays, which tells a character who left from one that an older copy of the data never had. */
  releaseSeat(table: string, id: string): void {
    this.sqlite.run('UPDATE seats SET owner = NULL, journal = NULL WHERE table_id = ? AND id = ?', table, id);
    this.#dropEntries(table, id);
    const oldest =
      'SELECT rowid FROM seats WHERE table_id = ? AND journal IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?';
    this.sqlite.run(`DELETE FROM seats WHERE rowid IN (${oldest})`, table, RELEASES_KEPT);
  }

  wasReleased(table: string, id: string): boolean {
    return this.sqlite.finds('SELECT 1 FROM seats WHERE table_id = ? AND id = ? AND journal IS NULL', table, id);
  }

  #dropEntries(table: string, id: string): void {
    this.sqlite.run('DELETE FROM entries WHERE table_id = ? AND id = ?', table, id);
  }
}
