import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseJson, validate } from '../../../src/formats/validate.ts';
import { type CharacterFile, writeFile } from '../../../src/formats/file.ts';
import { unpackLink } from '../../../src/formats/link.ts';
import { ToServer } from '../../../src/formats/messages.ts';
import { parseFile } from '../../../src/formats/parseFile.ts';
import { readEntry, readJournal, writeSave } from '../../../src/formats/save.ts';
import { append } from '../../../src/journal/append.ts';
import { type Journal, startJournal } from '../../../src/journal/journal.ts';
import { Character } from '../../../src/rules/character.ts';
import { isRefusal, type Refusal } from '../../../src/rules/refusal.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { admit } from '../../../src/server/admission.ts';
import { Host } from '../../../src/server/host.ts';
import { TableDatabase, type Member } from '../../../src/server/tableDatabase.ts';
import { REST, stress } from '../../support/actions.ts';
import { anyActions, anyCharacter, seeded } from '../../support/arbitraries.ts';
import { Chance } from '../../support/chance.ts';
import { DIRECT } from '../../support/venue.ts';
import { accepted, playWhatIsLegal } from '../../support/characters.ts';
import { nextEntry, receive, undo } from '../../support/journals.ts';
import { asLink, linkBomb, mangle, mangleText, WORST_TEXTS } from '../../support/mangling.ts';

const ROUNDS = 1500;
const LONGEST_REASON = 300;

const characters = fc.sample(anyCharacter, seeded(20));
const evenings = fc.sample(anyActions(12), seeded(20));
const journals = characters.map((character, index) => receive(startJournal(character), evenings[index]));
const files = characters.map((character) => writeFile({ made: 1, characters: [{ changed: 1, character }] }, 0));

function expectClear(refusal: Refusal): void {
  expect(refusal.refused).toMatch(/^\S.{8,}/s);
  expect(refusal.refused.length).toBeLessThan(LONGEST_REASON);
}

/** Each input must be refused in a sentence or load into something sound, and some of each must turn up. */
async function fuzz<Value>(
  read: (chance: Chance) => Value | Refusal | Promise<Value | Refusal>,
  prove: (value: Value) => void,
) {
  const chance = new Chance(7);
  const tally = { loaded: 0, refused: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const outcome = await read(chance);
    if (isRefusal(outcome)) expectClear(outcome);
    else prove(outcome);
    tally[isRefusal(outcome) ? 'refused' : 'loaded']++;
  }
  return tally;
}

function expectPlayable({ characters: allExported }: CharacterFile): void {
  for (const { character } of allExported) {
    expect(validate(Character, playWhatIsLegal(character, evenings[0]))).not.toHaveProperty('refused');
  }
}

function expectStorable(journal: Journal): void {
  expect(readJournal(writeSave(journal))).not.toHaveProperty('refused');
}

const BOTH = { loaded: expect.toSatisfy((count) => count > 10), refused: expect.toSatisfy((count) => count > 10) };

describe('mangled input loads or is refused clearly', () => {
  test('a saved journal', async () => {
    const read = (chance: Chance) => readJournal(mangle(writeSave(chance.pick(journals)), chance));
    expect(await fuzz(read, (journal) => expectStorable(receive(journal, [stress(2), undo(1), REST])))).toEqual(BOTH);
  });

  test('a saved entry', async () => {
    const read = (chance: Chance) =>
      readEntry(mangle(writeSave(nextEntry(journals[0], chance.pick(evenings.flat()))), chance));
    expect(await fuzz(read, (entry) => expectStorable(append(journals[0], entry)))).toEqual(BOTH);
  });

  test('a file', async () => {
    expect(await fuzz((chance) => parseFile(mangle(chance.pick(files), chance), 'file'), expectPlayable)).toEqual(BOTH);
  });

  test('a link, mangled before or after it is packed', async () => {
    const linkOf = (file: string, chance: Chance) =>
      chance.below(4) ? asLink(mangle(file, chance)) : mangleText(asLink(file), chance);
    expect(await fuzz((chance) => unpackLink(linkOf(chance.pick(files), chance)), expectPlayable)).toEqual(BOTH);
  });

  test('a message to a table, which leaves every seat readable', async () => {
    const database = new TableDatabase(':memory:');
    const host = new Host({ database, now: () => 5, addresses: () => undefined, transport: DIRECT });
    const member = host.identify(accepted(admit(database, { type: 'create', rules: COMBINED }, 1)).key) as Member;
    const connection = host.connect({ member, send() {}, close() {} });
    const id = 'aaaaaaaaaaaa';
    connection.receive({ type: 'bring', id, journal: journals[1] });

    function anyMessage(chance: Chance): ToServer {
      const [{ journal }] = database.seats(member.table);
      return chance.pick<ToServer>([
        { type: 'entries', now: 5, entries: [{ id, entry: nextEntry(journal, chance.pick(evenings.flat())) }] },
        { type: 'restore', id, journal: receive(journal, [stress(1)]) },
        { type: 'compare', checksums: [{ id, mark: 3 }] },
        { type: 'hand', seats: [{ id, member: member.id }] },
        { type: 'setRules', rules: COMBINED },
      ]);
    }
    const read = (chance: Chance) => validate(ToServer, parseJson(mangle(JSON.stringify(anyMessage(chance)), chance)));
    const tally = await fuzz(read, (message) => {
      connection.receive(message);
      expect(database.seats(member.table).map((seat) => seat.id)).toContain(id);
    });
    expect(tally).toEqual(BOTH);
  });
});

describe('the costliest input is refused in a sentence', () => {
  test.each(Object.entries(WORST_TEXTS))('%s', (_, make) => {
    const outcome = parseFile(make(), 'file');
    expect(outcome).toHaveProperty('refused');
    expectClear(outcome as Refusal);
  });

  test('a link that inflates to five times the limit', async () => {
    expect(await unpackLink(linkBomb())).toHaveProperty('refused', expect.stringContaining('20 MB'));
  });
});
