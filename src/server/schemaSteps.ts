/**
 * The step at index 0 makes version 1 of the database, and so on. A released step is never edited. The JSON in a row
 * carries its own version, and is migrated when it is read.
 */
export const SCHEMA_STEPS: string[] = [
  `CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, settings TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS members (
    key_hash TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    id TEXT NOT NULL, role TEXT NOT NULL, last_seen INTEGER NOT NULL);
  CREATE INDEX IF NOT EXISTS members_by_table ON members (table_id);
  CREATE TABLE IF NOT EXISTS seats (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, id TEXT NOT NULL, owner TEXT, journal TEXT,
    PRIMARY KEY (table_id, id))`,
  `ALTER TABLE members ADD COLUMN name TEXT NOT NULL DEFAULT '';
  ALTER TABLE tables ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
  UPDATE tables SET played = 1 WHERE id IN (SELECT table_id FROM seats);
  CREATE TABLE entries (
    table_id TEXT NOT NULL, id TEXT NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL,
    PRIMARY KEY (table_id, id, position), FOREIGN KEY (table_id, id) REFERENCES seats ON DELETE CASCADE) WITHOUT ROWID`,
];
