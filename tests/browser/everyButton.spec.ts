import { packLink } from '../../src/formats/link.ts';
import type { Campaign } from '../../src/rules/campaign/campaign.ts';
import type { Character } from '../../src/rules/character.ts';
import { COMBINED, FORGED } from '../../src/rules/ruleSet.ts';
import { COMBINED_WITH_RESIST, sheet as newSheet, STARS_WITH_DEATH_ROLL } from '../support/characters.ts';
import { newTable } from '../support/newTable.ts';
import { MARA, SIX } from '../support/party.ts';
import { addCampaign, CHAPEL } from '../support/scenes.ts';
import { openTab } from '../support/tabs.ts';
import { type explorer, explorerScript, type Place } from './explorer.ts';
import { expect, test } from './fixtures.ts';
import { Hand } from './hand.ts';
import type { SheetPage } from './sheetPage.ts';
import { savesOf } from './storage.ts';

declare const explore: ReturnType<typeof explorer>;

// A phone is crowded, so most second taps find another control there.
test.use({ viewport: { width: 390, height: 740 } });

interface Screen {
  /** `ID` stands for the first character's. */
  address: string;
  characters: Partial<Character>[];
  campaign?: Campaign;
  prepare?: (sheet: SheetPage) => Promise<void>;
  /** Dialogs that another screen's search goes through. */
  skips?: RegExp;
  /** The same, but with their ways out tried here too. Nothing else in a dialog depends on the screen behind it. */
  leaves?: RegExp;
  /** Something that the search must come across, which shows that it went deep enough. */
  finds: string;
}

async function joinNewTable({ page }: SheetPage): Promise<void> {
  await page.goto(`#/join/${await newTable(Number(new URL(page.url()).port), COMBINED)}`);
  await expect(page.getByRole('button', { name: 'Bring Mara' })).toBeVisible();
}

const SCREENS: Record<string, Screen> = {
  'a sheet': {
    address: '#/sheet/ID',
    characters: [
      {
        ...MARA,
        rules: COMBINED_WITH_RESIST,
        tags: MARA.tags.slice(0, 1),
        stats: newSheet(COMBINED).stats.slice(0, 1),
      },
      { name: 'Ilse' },
    ],
    finds: 'House rules: Review changes',
  },
  'a sheet in Edit mode': {
    address: '#/sheet/ID',
    characters: [{ tags: MARA.tags.slice(0, 1), stats: newSheet(COMBINED).stats.slice(0, 1) }],
    prepare: (sheet) => sheet.tap('Edit'),
    skips: /^(Settings|History|Share|Take or|Damage or|A boon for)/,
    finds: 'New card: Done',
  },
  'a Forged sheet': {
    address: '#/sheet/ID',
    characters: [
      {
        rules: FORGED,
        actions: newSheet(FORGED).actions.slice(5, 6),
        traumas: [{ id: 'first', name: '' }],
        conditions: [{ id: 'cut', name: 'Cut', level: 2 }],
      },
      { name: 'Pike', rules: FORGED },
    ],
    skips: /^(Settings|History|Share|Take or|House rules|Any dice|Experience|A condition|.*last task)/,
    finds: 'Assist a teammate: Assist Pike',
  },
  'the party': {
    address: '#/party',
    characters: [{ name: 'Bram', rules: STARS_WITH_DEATH_ROLL, stress: 8, stressBreak: true }, ...SIX.slice(5)],
    prepare: ({ page }) => page.getByRole('checkbox', { name: 'Select all' }).tap(),
    leaves: /^(Settings|House rules|Write a card)/,
    finds: 'Write a card: Give this card',
  },
  'a live table': {
    address: '#/party',
    characters: [],
    async prepare(sheet) {
      await sheet.tap('Start a table');
      await expect(sheet.field('Join link')).toBeVisible();
    },
    skips: /^(Scenes|This scene|A clock|Any dice|Turn order|Tonight)/,
    leaves: /^(Settings|The table’s rules)/,
    finds: 'Delete this table?: Delete the table',
  },
  'the start screen': {
    address: '#/characters',
    characters: [{ name: 'Mara' }, { name: 'Gus', binned: true }],
    leaves: /^Settings/,
    finds: 'Empty the bin?: Delete for good',
  },
  'a scene in a fight': {
    address: '#/party',
    characters: [{ name: 'Mara' }],
    campaign: { ...CHAPEL, foes: [CHAPEL.foes[0], CHAPEL.foes[2]], clocks: CHAPEL.clocks.slice(0, 1) },
    prepare: (sheet) => sheet.tap('Start a fight', 'Start the fight', 'Call a check', 'Wisdom', 'Call'),
    skips: /^(Settings|A clock|Any dice|Call a check|Tonight|Show the table)/,
    finds: 'Foe: Duplicate',
  },
  'a linked sheet': {
    address: `#/view/${await packLink({ made: 1, characters: [{ changed: 1, character: newSheet(COMBINED) }] })}`,
    characters: [],
    skips: /^Settings/,
    finds: ': Keep a copy',
  },
  'the lobby': {
    address: '#/party',
    characters: [{ name: 'Mara' }],
    prepare: joinNewTable,
    skips: /^Settings/,
    finds: ': Bring Mara',
  },
  'a player’s view of the table': {
    address: '#/party',
    characters: [{ name: 'Mara' }],
    async prepare(sheet) {
      await joinNewTable(sheet);
      await sheet.tap('Bring Mara');
      await sheet.link('Party').tap();
      await expect(sheet.page.getByRole('group', { name: 'Mara' })).toBeVisible();
    },
    skips: /^Settings/,
    finds: ': Leave the table…',
  },
  'the print preview': {
    address: '#/print/ID',
    characters: [{ name: 'Mara' }],
    leaves: /^Settings/,
    finds: ': Blank sheet',
  },
};

async function load(sheet: SheetPage, { address, prepare }: Screen): Promise<void> {
  const { page } = sheet;
  await page.goto(`./?${performance.now()}${address}`);
  await page.evaluate(() => explore.start());
  await prepare?.(sheet);
}

/** Double-taps each control of this screen, and of every dialog that they lead to. Gives all that it tried. */
async function doubleTapEverything(sheet: SheetPage, screen: Screen): Promise<string[]> {
  const { page } = sheet;
  const { address } = screen;
  const hand = await Hand.on(page);

  /** Gives nothing if earlier taps have taken this control away, or are still moving it. */
  async function doubleTap(place: Place, name: string, frames: number) {
    const spot = await page.evaluate((args) => explore.reach(...args), [place, name, frames] as const);
    if (!spot) return undefined;
    await hand.taps([spot, spot]);
    const outcome = await page.evaluate(() => explore.outcome());
    expect.soft(outcome.activated.slice(1), `after ${[...place.path, name].join(' → ')}`).toEqual([]);
    return outcome.activated[0] === name ? outcome : undefined;
  }

  await load(sheet, screen);
  const places = new Map([['', { path: [] as string[], names: await page.evaluate(() => explore.names()) }]]);
  const tried: string[] = [];
  for (const [title, { path, names }] of places) {
    for (const name of names) {
      const place = { address, path };
      const outcome =
        (await doubleTap(place, name, 2)) ?? (await load(sheet, screen).then(() => doubleTap(place, name, 20)));
      // A few controls were there only because of earlier taps.
      if (!outcome) continue;
      tried.push(`${title}: ${name}`);
      if (outcome.title && !places.has(outcome.title) && !screen.skips?.test(outcome.title))
        places.set(outcome.title, {
          path: [...path, name],
          names: screen.leaves?.test(outcome.title) ? outcome.waysOut : outcome.offered,
        });
    }
  }
  return tried;
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`on ${name} and its dialogs, no double tap activates a second control`, async ({ sheet, page }) => {
    test.slow();
    const { storage, ids } = savesOf(...screen.characters);
    if (screen.campaign) addCampaign(openTab(storage), screen.campaign);
    await page.addInitScript(explorerScript([...storage.items]));
    // The TV opens in a tab of its own, and Chrome draws few frames for the tab behind.
    page.on('popup', (tv) => void tv.close());
    const address = screen.address.replace('ID', ids[0] ?? '');
    expect(await doubleTapEverything(sheet, { ...screen, address })).toContain(screen.finds);
  });
}
