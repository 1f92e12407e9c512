import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { writeSave } from '../../src/formats/save.ts';
import { entryOf } from '../../src/journal/entry.ts';
import { MOST_IN_ROWS } from '../../src/server/changes.ts';
import { MOST_LINES, startJournal } from '../../src/journal/journal.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import { admit, enrol } from '../../src/server/admission.ts';
import { TableDatabase } from '../../src/server/tableDatabase.ts';
import { scratchFolder, startBrink } from '../support/brinkProcess.ts';
import { accepted } from '../support/characters.ts';
import { record, times } from '../support/journals.ts';
import { type Guest, playEvening } from './crowd.ts';
import { percentile, report, reportRatio } from './report.ts';
import { ORDINARY, ROUTINE } from './saves.ts';

const run = promisify(execFile);
const TABLES = Number(process.env.TABLES ?? 1000);
const PLAYERS = 5;

/** Fills a data folder with full histories, each at its own point between two whole saves, as in a long evening. */
function seedTables(folder: string): Guest[] {
  const history = times(MOST_LINES / ROUTINE.length, ROUTINE).flat();
  const author = { by: { role: 'player' }, at: Date.now() } as const;
  const journal = record(startJournal(ORDINARY), history, author);
  const rowsPerSave = MOST_IN_ROWS / writeSave(entryOf(journal.lines[0])).length;
  const stages = Array.from({ length: rowsPerSave / ROUTINE.length }, (_, rounds) => {
    const taps = rounds * ROUTINE.length;
    const { mark, lines } = record(journal, history.slice(0, taps), author);
    return { mark, rows: lines.slice(MOST_LINES - taps).map((line) => writeSave(entryOf(line))) };
  });
  const database = new TableDatabase(join(folder, 'tables.sqlite'));
  const guests: Guest[] = [];
  database.atomically(() => {
    for (let count = 0; count < TABLES; count++) {
      const { key } = accepted(admit(database, { type: 'create', rules: COMBINED }, Date.now()));
      const table = database.tableIds()[count];
      const gm: Guest = { table, key, isGm: true, checksums: {} };
      guests.push(gm);
      for (let seat = 0; seat < PLAYERS; seat++) {
        const player = enrol(database, table, 'player', Date.now());
        const id = `seat${player.member}`;
        const saved = { id, owner: player.member, journal };
        const { mark, rows } = stages[guests.length % stages.length];
        database.addEntries(table, { ...saved, stored: database.saveSeat(table, saved) }, rows);
        gm.checksums[id] = mark;
        guests.push({ table, key: player.key, isGm: false, checksums: { [id]: mark } });
      }
    }
  });
  database.close();
  return guests;
}

async function measure(port: number, pid: number | undefined, guests: Guest[]) {
  let megabytes = 0;
  const resident = async () => (Number((await run('ps', ['-o', 'rss=', '-p', String(pid)])).stdout) * 1024) / 1e6;
  const gauge = setInterval(() => void resident().then((now) => (megabytes = Math.max(megabytes, now))), 5000);
  const { delays, faults } = await playEvening(port, guests).finally(() => clearInterval(gauge));
  expect(faults).toEqual([]);
  return { delays, megabytes };
}

test(`${TABLES} tables of six`, async () => {
  test.slow();
  const data = scratchFolder();
  const guests = seedTables(data);

  const brink = await startBrink({ data });
  const ours = await measure(brink.port, brink.pid, guests).finally(() => brink.stop());
  const relay = spawn(process.execPath, [fileURLToPath(new URL('relay.js', import.meta.url))], { env: {} });
  const [port] = await once(relay.stdout, 'data');
  const bare = await measure(Number(String(port)), relay.pid, guests).finally(() => relay.kill());

  const beside = `bare relay ${percentile(bare.delays, 0.95).toFixed(1)} ms, ${ours.delays.length} taps`;
  report(`Tap to GM at the 95th percentile, ${TABLES} tables`, percentile(ours.delays, 0.95), 'ms', 50, beside);
  reportRatio('  at the median', ours.delays, bare.delays);
  report('  server memory at its peak', ours.megabytes, 'MB', 1000, `bare relay ${bare.megabytes.toFixed(1)} MB`);
});
