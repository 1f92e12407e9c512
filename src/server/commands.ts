import { codeInWords, plainCode } from '../formats/messages.ts';
import { nameOf } from '../rules/notation.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { ruleSetName } from '../rules/settings.ts';
import { enrol } from './admission.ts';
import type { Ledger } from './ledger.ts';

// For whoever can read the data folder. These work whether or not the server is running.

/** Names are players' text, and must not reach a terminal as control codes. */
function printable(text: string): string {
  return text.replaceAll(/\p{C}/gu, ' ');
}

export function listTables(ledger: Ledger): string {
  const rows = ledger.tableIds().map((id) => {
    const { code, rules } = ledger.table(id);
    const names = ledger
      .seats(id)
      .filter(({ journal }) => !journal.character.binned)
      .map(({ journal }) => nameOf(journal.character));
    const lastSeen = Math.max(0, ...ledger.members(id).map((member) => member.lastSeen));
    return `${codeInWords(code)}  ${ruleSetName(rules)}, last used ${new Date(lastSeen).toDateString()}: ${printable(names.join(', ')) || 'no characters'}`;
  });
  return rows.length === 0
    ? 'There are no tables in this data folder.'
    : `${rows.join('\n')}\n\nTo get back in as a table’s GM: brink gm <code>`;
}

export function restoreGm(ledger: Ledger, code: string, address: string): string | Refusal {
  const table = ledger.tableWithCode(plainCode(code));
  if (table === undefined) return refuse(`no table has the code “${code}”. “brink tables” lists them.`);
  const { key } = enrol(ledger, table, 'gm', Date.now());
  return `Open this link while Brink is running. Keep it private: it makes a browser the table’s GM.\n\n${address}#/gm/${key}`;
}
