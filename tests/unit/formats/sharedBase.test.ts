import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJournal, writeJournal } from '../../../src/formats/save.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import { anyActions, anyCharacter, seeded } from '../../support/arbitraries.ts';
import { receive, record } from '../../support/journals.ts';
import { CHAPEL } from '../../support/scenes.ts';

test('any journal is read back as it was written', () => {
  fc.assert(
    fc.property(anyCharacter, anyActions(30), (character, actions) => {
      const journal = receive(startJournal(character), actions);
      expect(readJournal(writeJournal(journal))).toEqual(JSON.parse(JSON.stringify(journal)));
    }),
    seeded(100),
  );
});

test('what play hasn’t changed is stored once', () => {
  const journal = record(startJournal(CHAPEL), [{ type: 'markFoe', id: 'Acolyte 2', by: 1 }]);
  const text = writeJournal(journal);
  expect([text.split('Stone saint').length - 1, text.split('third round').length - 1]).toEqual([2, 1]);
  expect(readJournal(text)).toEqual(journal);
  expect(readJournal(text.replace('"foes":[0,', '"foes":[99,'))).toEqual({
    refused: expect.stringContaining('base.foes.0'),
  });
});
