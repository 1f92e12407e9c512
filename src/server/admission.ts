import { type Admission, type Entrance, plainCode, type Role, TABLE_LIMITS } from '../formats/messages.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import type { Member, TableDatabase } from './tableDatabase.ts';
import { isNearlyFull } from './quota.ts';
import { hashOf, newCode, newId, newKey } from './secrets.ts';

export const WRONG_CODE = refuse('No table here has that code. Check it with the GM: the code may have changed.');
export const WRONG_KEY = refuse('This GM link doesn’t open any table on this server.');

/** A device with no character that has been away this long is forgotten when somebody joins. */
const IDLE_PLAYER_MS = 3 * 24 * 3_600_000;

/** The key is returned once, and only its hash is kept. */
export function enrol(database: TableDatabase, table: string, role: Role, now: number): Admission {
  const admission = { key: newKey(), member: newId(), role };
  database.addMember({ id: admission.member, table, role, name: '', lastSeen: now }, hashOf(admission.key));
  return admission;
}

/** Answers a visitor. Only a code or a key counts: where the request came from never does. */
export function admit(database: TableDatabase, entrance: Entrance, now: number): Admission | Refusal {
  if (entrance.type === 'create') {
    if (database.tableIds().length >= TABLE_LIMITS.tables)
      return refuse(`This server is full: it holds ${TABLE_LIMITS.tables} tables.`);
    if (isNearlyFull(database)) return refuse('This server is full: it has no disk space to spare for another table.');
    const id = newId();
    return database.atomically(() => {
      database.saveTable({ id, code: newCode(), rules: entrance.rules, claims: [] });
      return enrol(database, id, 'gm', now);
    });
  }

  const { key = '' } = entrance;
  const known = database.memberWithKey(hashOf(key));
  const again = known && { key, member: known.id, role: known.role };
  if (entrance.type === 'resume') return again?.role === 'gm' ? again : WRONG_KEY;

  const table = database.tableWithCode(plainCode(entrance.code));
  if (table === undefined) return WRONG_CODE;
  if (again && known.table === table) return again;
  database.removeIdlePlayers(table, now - IDLE_PLAYER_MS);
  if (database.members(table).filter(({ role }) => role === 'player').length >= TABLE_LIMITS.players) {
    return refuse(
      `This table is full: it has ${TABLE_LIMITS.players} players’ devices. The GM can remove those that aren’t in use.`,
    );
  }
  return enrol(database, table, 'player', now);
}

/** A TV's key is a table's id and its secret. All of a table's TVs count as one member. */
export function watcherWith(database: TableDatabase, key: string): Member | undefined {
  const [table = '', secret = ''] = key.split('-');
  const known = database.hasTable(table) ? database.table(table).showSecret : undefined;
  const isRight = known !== undefined && hashOf(known) === hashOf(secret);
  return isRight ? { id: 'watcher', table, role: 'watcher', name: '', lastSeen: 0 } : undefined;
}
