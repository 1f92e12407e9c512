import type { Locator } from '@playwright/test';
import { writeFile } from '../../src/formats/file.ts';
import { packLink } from '../../src/formats/link.ts';
import { COMBINED, PRESSURE, STARS } from '../../src/rules/ruleSet.ts';
import { COMBINED_WITH_RESIST, sheet as newSheet, STARS_WITH_DEATH_ROLL } from '../support/characters.ts';
import { MARA, SIX } from '../support/party.ts';
import type { SheetPage } from './sheetPage.ts';
import { fillStorage, plant, savesOf } from './storage.ts';

export interface Guide {
  sheet: SheetPage;
  /** Waits for the proof that a state has been reached, then has that page looked over. */
  see: (state: string, proof: Locator) => Promise<void>;
  anotherDevice: () => Promise<SheetPage>;
}

type Taps = (string | RegExp)[];

const SEASONED = { ...MARA, origin: 'maramaramara', rules: COMBINED_WITH_RESIST };
const PARCEL = {
  made: 2000,
  characters: [{ changed: 1000, character: newSheet(COMBINED, { ...SEASONED, stress: 6 }) }],
};

/** Opens each dialog by its taps, and closes it again. */
async function seeDialogs({ sheet, see }: Omit<Guide, 'anotherDevice'>, dialogs: Record<string, Taps>): Promise<void> {
  for (const [title, taps] of Object.entries(dialogs)) {
    await sheet.tap(...taps);
    await see(title, sheet.page.getByRole('dialog', { name: title }));
    await sheet.tap('Close');
  }
}

/** Every screen, dialog and state in Brink, and the way to it. */
export const TOURS: Record<string, (guide: Guide) => Promise<void>> = {
  async 'the start screen and a new sheet'({ sheet, see }) {
    await sheet.page.goto('./');
    await see('start', sheet.button('Import'));
    await sheet.tap(/^Stars/);
    await see('a new sheet', sheet.button('House rules'));
    await sheet.tap('Undo');
    await see('a refusal', sheet.alert);
    await sheet.tap('Take 3 stress', 'Settings', 'Tokens', 'Done');
    await see('tokens', sheet.bubble(1));
    await sheet.tap('Settings', 'Slider', 'Done');
    await see('slider', sheet.page.getByRole('slider'));
  },

  async 'each rule set and status'({ sheet, see }) {
    const status = (words: string) => sheet.status.filter({ hasText: words });
    await sheet.open(
      SEASONED,
      { name: 'Cole', rules: PRESSURE, stress: PRESSURE.boxes },
      { name: 'Gus', binned: true },
    );
    await sheet.pip(2).tap();
    await see('Combined, with offers', sheet.button(/^Resist 1/));
    await sheet.tap('Take 3 stress', 'Take 3 stress');
    await see('Out, Down and Stress Break', status('Down'));
    await seeDialogs({ sheet, see }, { 'Stress Break': ['Resolve the Break'] });
    await sheet.showCharacters();
    await see('characters and bin', sheet.button('Restore Gus'));
    await seeDialogs({ sheet, see }, { 'Empty the bin?': ['Empty the bin'] });
    await sheet.link(/^Cole/).tap();
    await see('Pressure, Full', status('Full'));
    await sheet.tap(new RegExp(`^Roll ${newSheet(PRESSURE).aspects[0]?.name}`), 'Roll');
    await see('a pool of d4s', sheet.rollResult);
  },

  async death({ sheet, see }) {
    await sheet.open({ name: 'Bram', rules: STARS_WITH_DEATH_ROLL, stress: 8 });
    await sheet.bubble(8).tap();
    await see('erasing while out', sheet.button('Erase as a correction'));
    await sheet.tap('Cancel');
    await sheet.loadDice(1);
    await seeDialogs(
      { sheet, see },
      {
        'One last task': ['Choose death…'],
        'Does the GM approve?': ['Choose death…', 'Ask the GM'],
        'A death roll?': ['Death roll…'],
        'Does the player consent?': ['Death roll…', 'The GM calls for it'],
        'What did the d20 show?': ['Death roll…', 'Consent, with a real d20'],
        'The death roll': ['Death roll…', 'Consent and roll'],
        'The story goes on': ['Make a successor'],
      },
    );
    await see('Dead', sheet.button('Correct this death'));
  },

  async 'the dialogs of play'({ sheet, see }) {
    await sheet.open(SEASONED, { name: 'Ilse' });
    await seeDialogs(
      { sheet, see },
      {
        'Take or recover stress': ['More stress options'],
        'Damage or healing': ['More HP options'],
        'A boon for an ally': [/^Ally/],
        'Gain a condition': ['Add a condition'],
        'Team Action': [/^Use Team Action/],
        'Drive: 1': [/^Drive: 1/],
        Experience: ['Earn or spend experience'],
        Combat: [/^Roll Combat/, 'Difficulty: more', /^Old Soldier/, 'Roll'],
        History: ['Take 1 stress', 'Undo', 'History'],
      },
    );
    await sheet.flipSetting('I roll real dice');
    await sheet.tap(/^Roll Combat/);
    await see('real dice', sheet.field('The die shows'));
  },

  async 'the editors'({ sheet, see }) {
    await sheet.open(SEASONED);
    await seeDialogs(
      { sheet, see },
      {
        Settings: ['Settings'],
        Stats: ['Edit Stats'],
        Tags: ['Edit tags'],
        Counters: ['Edit counters'],
        'Add a feature card': ['Add a card'],
        'Edit card': ['Edit Sorcerer'],
        Note: [/^Debts/],
        'How to play': ['Rules help'],
        'House rules': ['House rules'],
        'What will change': ['House rules', 'Pressure', 'Review changes'],
      },
    );
    await sheet.tap('Earn or spend experience');
    await sheet.field('Spent').fill('99');
    await see('a refused edit', sheet.alert);
  },

  async 'trouble with storage'({ sheet, see }) {
    const { storage, ids } = savesOf({ name: 'Mara' }, { name: 'Ilse' });
    storage.tamper(`${ids[1]}:journal`, () => '{');
    await plant(sheet.page, storage);
    await sheet.page.goto('./');
    await see('damaged data', sheet.button('Download raw data'));
    await fillStorage(sheet.page);
    await sheet.tap('Take 1 stress');
    await see('Not saved', sheet.button('Download a copy'));
  },

  async 'the party'({ sheet, see }) {
    await sheet.open(...SIX, { name: 'Gus', benched: true }, { name: 'Hal', dead: true });
    await sheet.link('Party').tap();
    await sheet.page.getByRole('checkbox', { name: 'Select all' }).tap();
    await sheet.tap('Take 1 stress');
    await see('party', sheet.button('Bring back Gus'));
    await seeDialogs(
      { sheet, see },
      {
        'Stress for everyone': ['Stress…'],
        'Damage for everyone': ['Damage…'],
        'For everyone ticked': ['More…'],
        'Experience for everyone': ['More…', 'Give experience…'],
        'A card for everyone': ['More…', 'Give a card…'],
        'Write a card': ['More…', 'Give a card…', 'Write your own'],
        'House rules for everyone': ['More…', 'House rules…'],
      },
    );
  },

  async 'links, files and paper'({ sheet, see }) {
    await sheet.open(SEASONED, { name: 'Bram', rules: STARS });
    await sheet.tap('Share');
    await see('share', sheet.field('Link'));
    await sheet.tap('Close', 'Print');
    await see('print preview', sheet.section('Preview'));
    for (const job of ['Whole party', 'GM summary', 'Blank sheet']) {
      await sheet.tap(job);
      await see(job, sheet.section('Preview'));
    }
    await sheet.page.goto(`./#/view/${await packLink(PARCEL)}`);
    await see('a read-only link', sheet.button('Keep a copy'));
    await sheet.page.goto('./#/view/cut');
    await see('a bad link', sheet.alert);
    await sheet.tap('Paste it, or import a file', 'Open what I pasted');
    await see('import', sheet.dialog.getByRole('alert'));
    await sheet.field(/^Or paste/).fill(writeFile(PARCEL));
    await sheet.tap('Open what I pasted');
    await see('a clash', sheet.button('Keep both'));
    await sheet.tap('Replace');
    await see('imported', sheet.button('Open the sheet'));
  },

  async 'a live table'({ sheet: gm, see, anotherDevice }) {
    await gm.open(SEASONED, { name: 'Bram', rules: STARS, stress: 8 });
    await gm.link('Party').tap();
    await gm.tap('Start a table');
    await see('invite', gm.field('Join link'));
    const [, code = ''] = (await gm.field('Join link').inputValue()).split('#/join/');

    const player = await anotherDevice();
    await player.page.goto('./#/join/AAAA-AAAA');
    await see('a wrong code', player.alert);
    await player.tap('Type a code');
    await see('joining', player.field('Table code'));
    await player.field('Table code').fill(code);
    await player.tap('Join', 'Bram');
    await see('lobby', player.page.getByText('Waiting for the GM'));
    await see('a claim', gm.button('Review'));
    await seeDialogs({ sheet: gm, see }, { 'Who is asking': ['Review'] });
    await gm.tap('Approve all');
    await see('a seated sheet', player.button('See the difference'));
    await seeDialogs({ sheet: player, see }, { 'This table plays by': ['See the difference'] });
    await player.link('Party').tap();
    await see('a player’s party', player.button('Back to my sheet'));
    await seeDialogs(
      { sheet: gm, see },
      {
        'Your table': ['Table…'],
        'The table’s rules': ['Table…', 'Change the rules'],
        'Be the GM on another device': ['Table…', 'Open on a second device'],
      },
    );
  },
};
