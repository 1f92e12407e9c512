import { writeFile } from '../../src/formats/file.ts';
import { packLink } from '../../src/formats/link.ts';
import { COMBINED, FORGED, PRESSURE, STARS } from '../../src/rules/ruleSet.ts';
import { COMBINED_WITH_RESIST, sheet as newSheet, STARS_WITH_DEATH_ROLL } from '../support/characters.ts';
import { PLAIN_HOST } from '../support/chromium.ts';
import { MARA, SIX } from '../support/party.ts';
import { CHAPEL } from '../support/scenes.ts';
import { seeDialogs, type Tours } from './guide.ts';
import { fillStorage, plant, savesOf, savesWith } from './storage.ts';

const SEASONED = { ...MARA, origin: 'maramaramara', rules: COMBINED_WITH_RESIST };
const CONTENTS = {
  made: 2000,
  characters: [{ changed: 1000, character: newSheet(COMBINED, { ...SEASONED, stress: 6 }) }],
};

/** Every screen, dialog and state away from a live table, and the way to it. */
export const TOURS: Tours = {
  async 'the start screen and a new sheet'({ sheet, see }) {
    await sheet.page.goto('./');
    await see('start', sheet.button('Import'));
    await sheet.page.goto('./#/party');
    await see('an empty party', sheet.button('Make or import a character'));
    await sheet.showCharacters();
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
    await sheet.tap('Take 3 stress');
    await seeDialogs({ sheet, see }, { 'Use Sorcerer?': [/^Use Sorcerer/] });
    await sheet.tap('Take 3 stress');
    await see('Out, Down and Stress Break', status('Down'));
    await seeDialogs({ sheet, see }, { 'Stress Break': ['Resolve the Break'] });
    await sheet.showCharacters();
    await see('characters and bin', sheet.button('Restore Gus'));
    await seeDialogs({ sheet, see }, { 'Empty the bin?': ['Empty the bin'] });
    await sheet.link(/^Cole/).tap();
    await see('Pressure, Full', status('Full'));
    await seeDialogs({ sheet, see }, { Weapons: ['Add a weapon', 'Load of this weapon: more'] });
    await sheet.tap(/^Attack with/, 'Roll');
    await see('a pool of d4s', sheet.rollResult);
  },

  async 'Forged, and saved rules'({ sheet, see }) {
    await sheet.open({ name: 'Nim', rules: FORGED, stress: 7 }, { name: 'Pike', rules: FORGED });
    await seeDialogs({ sheet, see }, { 'Assist a teammate': ['Assist…'], Healing: ['Heal…'] });
    await sheet.tap('Take harm…');
    await sheet.typeInFocused('What it is', 'Cracked ribs');
    await see('new harm', sheet.dialog);
    await sheet.tap(/^2:/, 'Take level 2 harm', /^Roll Prowl/, 'Lead a group action', /^Push for a die/);
    await see('a pushed roll', sheet.rollResult);
    await sheet.tap('Roll', 'Do it anyway', 'Close');
    await see('harm and a trauma', sheet.button('Name the trauma'));
    await seeDialogs({ sheet, see }, { 'Name the trauma': ['Name the trauma'] });
    await sheet.tap('House rules', 'Save and share…');
    await sheet.typeInFocused('Name of these rules', 'Grim');
    await see('saving rules', sheet.dialog);
    await sheet.tap('Save the rules');
    await sheet.page.goto(await sheet.field('Link').inputValue());
    await see('linked rules', sheet.button('Keep these rules'));
    await sheet.tap('Keep these rules');
    await see('saved rules', sheet.button('Share Grim'));
    await sheet.page.goto('./#/party');
    await see('a crew', sheet.button('Call a check'));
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
        'Any dice': ['Any dice…', 'Add a d6', 'Throw'],
        History: ['Take 1 stress', 'Undo', 'History'],
      },
    );
    await sheet.loadDice(19, 20, 1);
    await sheet.tap(/^Roll Combat/, '16 Hard', /^Old Soldier/, 'Roll', /^Double down/);
    await see('boons', sheet.button(/^The story/));
    await seeDialogs(
      { sheet, see },
      { 'Set another outcome': ['Another outcome…'], 'The GM’s banes': ['Roll', 'Banes…'] },
    );
    await sheet.flipSetting('I roll real dice');
    await sheet.tap(/^Roll Combat/);
    await see('real dice', sheet.field('The die shows'));
  },

  async 'the editors'({ sheet, see }) {
    await sheet.open(SEASONED);
    await sheet.tap('Edit');
    await see('Edit mode', sheet.button('Move Debts'));
    await sheet.tap('Done editing');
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
        'Colour, emblem and picture': ['Colour, emblem and picture'],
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
    await seeDialogs({ sheet, see }, { 'Discard the damaged data?': ['Discard'] });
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

  async 'the GM’s scene'({ sheet, see }) {
    await plant(
      sheet.page,
      savesWith({ ...CHAPEL, foes: CHAPEL.foes.slice(3, 7) }, { ...MARA, tags: MARA.tags.slice(0, 2) }),
    );
    await sheet.page.goto('./#/party');
    await seeDialogs(
      { sheet, see },
      {
        Foe: [/^Eel swarm Evasion/],
        Scenes: ['Scenes'],
        'This scene': [/^The Drowned Chapel/],
        'A clock or pool': ['Add a clock'],
        'Turn order': ['Start a fight'],
        'Call a check': ['Call a check'],
        'Tonight’s recap': ['Tonight’s recap'],
      },
    );

    await sheet.tap('Start a fight', 'Start the fight', 'Call a check', 'Wisdom', '16 Hard', 'Call');
    await sheet.loadDice(4);
    await sheet.tap('Roll for them');
    await see('a fight, a call and banes', sheet.button(/^Tension, for/));
    await sheet.tap('Call a check', 'Wisdom', 'Call');
    await sheet.link(/^Mara Voss/).tap();
    await see('a called sheet', sheet.button(/^Answer the call/));
    await sheet.page.goto('./#/show');
    await see('the TV', sheet.page.getByText('The tide'));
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
    await sheet.page.goto(`./#/view/${await packLink(CONTENTS)}`);
    await see('a read-only link', sheet.button('Keep a copy'));
    await sheet.page.goto('./#/view/cut');
    await see('a bad link', sheet.alert);
    await sheet.tap('Paste it, or import a file', 'Open what I pasted');
    await see('import', sheet.dialog.getByRole('alert'));
    await sheet.field(/^Or paste/).fill(writeFile(CONTENTS));
    await sheet.tap('Open what I pasted');
    await see('a clash', sheet.button('Keep both'));
    await sheet.tap('Replace');
    await see('imported', sheet.button('Open the sheet'));
  },

  async 'trouble with the app itself'({ see, anotherDevice }) {
    const cutOff = await anotherDevice();
    await cutOff.page.route(/assets\//, (request) => request.abort());
    await cutOff.page.goto('./#/party');
    await see('a part that can’t be downloaded', cutOff.button('Go back'));

    const broken = await anotherDevice();
    await broken.page.addInitScript('scrollTo = undefined');
    await broken.page.goto('./');
    await see('a crash', broken.button('Download every character'));

    const installed = await anotherDevice();
    await installed.page.goto(broken.page.url().replace(PLAIN_HOST, 'localhost'));
    await installed.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await installed.page.evaluate(() => navigator.serviceWorker.register('sw.js?next').then(() => true));
    await installed.tap('Settings');
    await see('an update', installed.button('Update now'));
  },
};
