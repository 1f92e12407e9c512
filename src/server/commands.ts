import { existsSync } from 'node:fs';
import { codeInWords, plainCode } from '../formats/messages.ts';
import { holdsCharacter } from '../journal/journal.ts';
import { sum } from '../rules/numbers.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import { ruleSetName } from '../rules/settings.ts';
import { nameOf, plural } from '../rules/words.ts';
import { enrol } from './admission.ts';
import type { TableDatabase } from './tableDatabase.ts';
import { sizeOf } from './quota.ts';

// For whoever can read the data folder. These work whether or not the server is running.

/** Names are players' text, and must not reach a terminal as control codes. */
function printable(text: string): string {
  return text.replaceAll(/\p{C}/gu, ' ');
}

export function listTables(database: TableDatabase): string {
  const rows = database.tableIds().map((id) => {
    const { code, rules } = database.table(id);
    const seats = database.seats(id);
    const kilobytes = Math.ceil(sum(seats.map((seat) => sizeOf(seat).size)) / 1000);
    const names = seats
      .filter(({ journal }) => holdsCharacter(journal) && !journal.character.binned)
      .map(({ journal }) => nameOf(journal.character));
    const lastSeen = Math.max(0, ...database.members(id).map((member) => member.lastSeen));
    return `${codeInWords(code)}  ${ruleSetName(rules)}, ${kilobytes} kB, last used ${new Date(lastSeen).toDateString()}: ${printable(names.join(', ')) || 'no characters'}`;
  });
  return rows.length === 0
    ? 'There are no tables in this data folder.'
    : `${rows.join('\n')}\n\nTo get back in as a table’s GM: brink gm <code>`;
}

function tableWithCode(database: TableDatabase, code: string): string | Refusal {
  return (
    database.tableWithCode(plainCode(code)) ?? refuse(`no table has the code “${code}”. “brink tables” lists them.`)
  );
}

export function deleteTable(database: TableDatabase, code: string): string | Refusal {
  const table = tableWithCode(database, code);
  if (isRefusal(table)) return table;
  database.deleteTable(table);
  return `Deleted table ${codeInWords(plainCode(code))}. Its devices keep their characters.`;
}

export function backUpTables(database: TableDatabase, file: string): string | Refusal {
  if (existsSync(file)) return refuse(`${file} already exists. Name a new file.`);
  database.sqlite.copyTo(file);
  return `Copied ${plural(database.tableIds().length, 'table')} to ${file}.\nTo restore it, stop Brink and put it in an empty data folder as tables.sqlite.`;
}

export function restoreGm(database: TableDatabase, code: string, address: string): string | Refusal {
  const table = tableWithCode(database, code);
  if (isRefusal(table)) return table;
  const { key } = enrol(database, table, 'gm', Date.now());
  return `Open this link while Brink is running. Keep it private: it makes a browser the table’s GM.\n\n${address}#/gm/${key}`;
}
