import Database from 'libsql';
import * as v from 'valibot';
import { Claim, type Role } from '../formats/messages.ts';
import { saveReader, writeSave } from '../formats/save.ts';
import type { Journal } from '../journal/journal.ts';
import { isRefusal } from '../rules/refusal.ts';
import { RuleSet } from '../rules/ruleSet.ts';
import { journalIn, textOf } from './journalText.ts';
import { SCHEMA_STEPS } from './schemaSteps.ts';

const RELEASES_KEPT = 1000;

const Settings = v.object({ rules: RuleSet, secret: v.string(), claims: v.array(Claim) });
const readSettings = saveReader('table', Settings);

export type TableRecord = v.InferOutput<typeof Settings> & { id: string; code: string };

export interface Member {
  id: string;
  table: string;
  role: Role;
  lastSeen: number;
}

export interface Seat {
  id: string;
  owner: string | null;
  journal: Journal;
}

const MEMBER = 'SELECT id, table_id AS "table", role, last_seen AS lastSeen FROM members';

/** The tables on disk. Each write has been synced by the time that it returns. */
export class Ledger {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<unknown[]>>();

  constructor(file: string) {
    this.#database = new Database(file);
    this.#database.exec('PRAGMA busy_timeout = 5000');
    const [{ user_version: version = 0 } = {}] = this.#all<{ user_version?: number }>('PRAGMA user_version');
    if (version > SCHEMA_STEPS.length) throw new Error('it was written by a newer version of Brink.');
    this.#database.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON',
    );
    for (const [index, step] of SCHEMA_STEPS.entries())
      if (index >= version) this.atomically(() => this.#database.exec(`${step}; PRAGMA user_version = ${index + 1}`));
  }

  close(): void {
    // Leaves one file that holds everything, which is what a backup copies.
    this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    this.#database.close();
  }

  atomically(writes: () => void): void {
    this.#database.transaction(writes).immediate();
  }

  tableIds(): string[] {
    return this.#all<{ id: string }>('SELECT id FROM tables ORDER BY rowid').map(({ id }) => id);
  }

  tableWithCode(code: string): string | undefined {
    return this.#all<{ id: string }>('SELECT id FROM tables WHERE code = ?', code)[0]?.id;
  }

  table(id: string): TableRecord {
    const [row] = this.#all<{ code: string; settings: string }>('SELECT code, settings FROM tables WHERE id = ?', id);
    const settings = readSettings(row?.settings ?? '');
    if (!row || isRefusal(settings)) throw new Error(`Table ${id} is missing or damaged.`);
    return { id, code: row.code, ...settings };
  }

  saveTable({ id, code, ...settings }: TableRecord): void {
    const sql =
      'INSERT INTO tables VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET code = excluded.code, settings = excluded.settings';
    this.#run(sql, id, code, writeSave(settings));
  }

  deleteTable(id: string): void {
    this.#run('DELETE FROM tables WHERE id = ?', id);
  }

  memberWithKey(keyHash: string): Member | undefined {
    return this.#all<Member>(`${MEMBER} WHERE key_hash = ?`, keyHash)[0];
  }

  members(table: string): Member[] {
    return this.#all<Member>(`${MEMBER} WHERE table_id = ? ORDER BY rowid`, table);
  }

  addMember({ id, table, role, lastSeen }: Member, keyHash: string): void {
    this.#run('INSERT INTO members VALUES (?, ?, ?, ?, ?)', keyHash, table, id, role, lastSeen);
  }

  markSeen(table: string, id: string, at: number): void {
    this.#run('UPDATE members SET last_seen = ? WHERE table_id = ? AND id = ?', at, table, id);
  }

  removeMember(table: string, id: string): void {
    this.#run('DELETE FROM members WHERE table_id = ? AND id = ?', table, id);
  }

  /** A seat whose journal is damaged is left out, so that its player's device brings it back. */
  seats(table: string): Seat[] {
    const sql = 'SELECT id, owner, journal FROM seats WHERE table_id = ? AND journal IS NOT NULL';
    return this.#all<{ id: string; owner: string | null; journal: string }>(sql, table).flatMap(
      ({ id, owner, journal: text }) => {
        const journal = journalIn(text);
        if (isRefusal(journal) && journal.newer)
          throw new Error(`Table ${table} was saved by a newer version of Brink.`);
        return isRefusal(journal) ? [] : [{ id, owner, journal }];
      },
    );
  }

  saveSeat(table: string, { id, owner, journal }: Seat): void {
    const sql =
      'INSERT INTO seats VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET owner = excluded.owner, journal = excluded.journal';
    this.#run(sql, table, id, owner, textOf(journal));
  }

  /** The row stays, which tells a character who left from one that an older copy of the data never had. */
  releaseSeat(table: string, id: string): void {
    this.#run('UPDATE seats SET owner = NULL, journal = NULL WHERE table_id = ? AND id = ?', table, id);
    const oldest =
      'SELECT rowid FROM seats WHERE table_id = ? AND journal IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?';
    this.#run(`DELETE FROM seats WHERE rowid IN (${oldest})`, table, RELEASES_KEPT);
  }

  wasReleased(table: string, id: string): boolean {
    return this.#all('SELECT 1 FROM seats WHERE table_id = ? AND id = ? AND journal IS NULL', table, id).length > 0;
  }

  #statement(sql: string): Database.Statement<unknown[]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  #run(sql: string, ...values: unknown[]): void {
    this.#statement(sql).run(values);
  }
}
