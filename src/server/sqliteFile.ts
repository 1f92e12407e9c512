import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import type Libsql from 'libsql';
import { SCHEMA_STEPS } from './schemaSteps.ts';

/** Every table waits while this process does, and another program's write takes far less. */
const LOCK_WAIT_MS = 500;

/** Loaded on first use, since libsql has no build for some machines, and they can still serve the sheet. */
function driver(): typeof Libsql {
  return createRequire(import.meta.url)('libsql') as typeof Libsql;
}

export function whyNoDatabase(): string | undefined {
  try {
    driver();
    return undefined;
  } catch {
    return `its database library, libsql, has no build for this machine (${process.platform} on ${process.arch})`;
  }
}

/** Keeps other servers out until this process ends, however it ends. Undefined if one has the lock already. */
export function takeLock(file: string): { close(): void } | undefined {
  const lock = new (driver())(file);
  try {
    lock.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}

/**
 * A server that is killed leaves its latest writes in a `-wal` file, which SQLite would replay onto any database of that
 * name. A backup, or a database that was closed properly, says in byte 18 of its header that it has no such file.
 */
function hasStrayLog(file: string): boolean {
  if (!existsSync(file) || !statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return false;
  const [handle, header] = [openSync(file, 'r'), Buffer.alloc(19)];
  readSync(handle, header);
  closeSync(handle);
  return header[18] === 1;
}

/** One SQLite file, brought up to today's schema. Each write has been synced by the time that it returns. */
export class SqliteFile {
  readonly #sqlite: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<unknown[]>>();
  #isWriting = false;

  constructor(file: string) {
    if (hasStrayLog(file))
      throw new Error(
        `${file}-wal is left over from another copy of the database, and would damage this one. If you have just restored a backup, delete that file.`,
      );
    this.#sqlite = new (driver())(file);
    this.#sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
    const version = this.#pragma('user_version');
    if (version > SCHEMA_STEPS.length) throw new Error('it was written by a newer version of Brink.');
    this.#sqlite.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8000000',
    );
    // Setting the version is a write even when nothing is to be done, so a read-only file is found out now.
    this.atomically(() =>
      this.#sqlite.exec([...SCHEMA_STEPS.slice(version), `PRAGMA user_version = ${SCHEMA_STEPS.length}`].join(';')),
    );
  }

  /** Reads every page, and throws if one is damaged. */
  verify(): void {
    const [result] = this.all<{ quick_check: string }>('PRAGMA quick_check(1)');
    if (result?.quick_check !== 'ok') throw new Error(`it is damaged (${result?.quick_check.replaceAll('\n', ' ')}).`);
  }

  /** Past this size a write fails as it would on a full disk. */
  limitTo(bytes: number): void {
    this.#pragma(`max_page_count = ${Math.floor(bytes / this.#pragma('page_size'))}`);
  }

  /** From 0 to 1: how much of that size is in use. */
  get fullness(): number {
    return (this.#pragma('page_count') - this.#pragma('freelist_count')) / this.#pragma('max_page_count');
  }

  /** Safe while another process is writing. */
  copyTo(file: string): void {
    this.#sqlite.prepare('VACUUM INTO ?').run([file]);
  }

  /** Leaves one file that holds everything, unless another process still has it open. */
  close(): void {
    try {
      this.#sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE');
    } catch {
      // That process will do it when it closes.
    }
    this.#sqlite.close();
  }

  /**
   * libsql doesn't reset a statement that fails as busy, which blocks every later commit, so the lock is taken first. Its
   * own `transaction` hides the cause of a failure that SQLite has already rolled back, such as a full disk.
   */
  atomically<Result>(writes: () => Result): Result {
    if (this.#isWriting) return writes();
    this.#sqlite.exec('BEGIN IMMEDIATE');
    this.#isWriting = true;
    try {
      const result = writes();
      this.#sqlite.exec('COMMIT');
      return result;
    } catch (error) {
      this.#statements.clear();
      if (this.#sqlite.inTransaction) this.#sqlite.exec('ROLLBACK');
      throw error;
    } finally {
      this.#isWriting = false;
    }
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  finds(sql: string, ...values: unknown[]): boolean {
    return this.#statement(sql).get(values) !== undefined;
  }

  run(sql: string, ...values: unknown[]): void {
    this.atomically(() => this.#statement(sql).run(values));
  }

  #pragma(words: string): number {
    return Object.values(this.all<Record<string, number>>(`PRAGMA ${words}`)[0] ?? {})[0] ?? 0;
  }

  #statement(sql: string): Libsql.Statement<unknown[]> {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
