import { expect, test } from 'vitest';
import type { Author, Change } from '../../../src/journal/entry.ts';
import { type Journal, startJournal } from '../../../src/journal/journal.ts';
import type { Action } from '../../../src/rules/action.ts';
import { APPROVE, BOON, rename, stress, TASK_WAITING } from '../../support/actions.ts';
import { sheet, STARS_WITH_DEATH_ROLL } from '../../support/characters.ts';
import { receive, record, redo, undo, whyNotRecorded } from '../../support/journals.ts';

const AUTHORS = {
  nobody: undefined,
  gm: { role: 'gm' },
  player: { role: 'player' },
  ally: { role: 'ally', member: 'member01', name: 'Bram' },
  'another ally': { role: 'ally', member: 'member02', name: 'Cleo' },
} satisfies Record<string, Author | undefined>;

function whoMay(journal: Journal, change: Change): string[] {
  return Object.entries(AUTHORS)
    .filter(([, by]) => whyNotRecorded(journal, change, { by }) === undefined)
    .map(([who]) => who);
}

const strained = startJournal(sheet(STARS_WITH_DEATH_ROLL, { stress: 7, ...TASK_WAITING }));

test.each<[Action, string[]]>([
  [stress(1), ['nobody', 'gm', 'player']],
  [rename('Ada'), ['nobody', 'gm', 'player']],
  [{ type: 'bin', binned: true }, ['nobody', 'gm', 'player']],
  [BOON, Object.keys(AUTHORS)],
  [{ type: 'boost', amount: 1, from: 'Bram' }, Object.keys(AUTHORS)],
])('%j is open to %j', (action, allowed) => {
  expect(whoMay(strained, action)).toEqual(allowed);
});

test.each<Action>([APPROVE, { type: 'callDeathRoll' }])(
  'rules 29 and 30: at a table, only the GM can $type',
  (action) => {
    expect(whoMay(record(strained, [stress(1)]), action)).toEqual(['nobody', 'gm']);
  },
);

test.each([
  ['gm', ['nobody', 'gm']],
  ['player', ['nobody', 'gm', 'player']],
  ['ally', ['nobody', 'gm', 'player', 'ally']],
] as const)('a line by the %s can be undone and redone by %j', (who, allowed) => {
  const journal = record(strained, [BOON], { by: AUTHORS[who] });
  expect(whoMay(journal, undo(1))).toEqual(allowed);
  expect(whoMay(record(journal, [undo(1)]), redo(1))).toEqual(allowed);
});

test('a forbidden entry is kept with its reason, and never applied', () => {
  const journal = receive(strained, [stress(1)], { by: AUTHORS.ally });
  expect(journal.character.stress).toBe(7);
  expect(journal.lines[0]?.refusal).toMatch(/only give boons and boosts/);
});
