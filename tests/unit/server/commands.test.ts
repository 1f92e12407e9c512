import { expect, test } from 'vitest';
import { codeInWords } from '../../../src/formats/messages.ts';
import { listTables, restoreGm } from '../../../src/server/commands.ts';
import { TableDatabase } from '../../../src/server/tableDatabase.ts';
import { accepted } from '../../support/characters.ts';
import { idsIn } from '../../support/tabs.ts';
import { seatedTable } from '../../support/venue.ts';

test('an empty data folder says so', () => {
  expect(listTables(new TableDatabase(':memory:'))).toContain('no tables');
});

test('the list gives each table’s code and characters, without the binned or any control codes', () => {
  const { venue, gm, ann } = seatedTable();
  ann.bring({ name: 'Binned', binned: true });
  ann.bring({ name: 'Loud\u0007Bell' });
  venue.deliver();
  const [row] = listTables(venue.database).split('\n');
  expect(row).toContain(codeInWords(gm.code));
  expect(row.split(': ').at(-1)?.split(', ').toSorted()).toEqual(['Ada', 'Bram', 'Loud Bell']);
});

test('the printed link makes a new browser the GM of a running table', () => {
  const { venue, gm, ada, bram } = seatedTable();
  const text = accepted(restoreGm(venue.database, codeInWords(gm.code).toLowerCase(), 'http://localhost:4747/'));
  const laptop = venue.open();
  expect(laptop.enter({ type: 'resume', key: text.split('http://localhost:4747/#/gm/')[1] }).role).toBe('gm');
  venue.deliver();
  expect(idsIn(laptop.store)).toEqual([ada, bram].toSorted());
});

test('a wrong code gets no link', () => {
  expect(restoreGm(seatedTable().venue.database, 'WRONG', '')).toEqual({
    refused: expect.stringContaining('no table has the code'),
  });
});
