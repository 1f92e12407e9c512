import { LIMITS } from '../../src/rules/limits.ts';
import { sum } from '../../src/rules/numbers.ts';
import { PRESETS } from '../../src/rules/ruleSet.ts';
import { card, NINE_BOXES, tag } from '../support/characters.ts';
import { MARA, SIX } from '../support/party.ts';
import { hasFontFor, type Pdf, printToPdf } from '../support/pdf.ts';
import { CHAPEL } from '../support/scenes.ts';
import { expect, test } from './fixtures.ts';
import type { SheetPage } from './sheetPage.ts';
import { plant, savesWith } from './storage.ts';

const PAPERS = ['A4', 'Letter'];

async function preview(sheet: SheetPage, ...choices: string[]): Promise<void> {
  await sheet.tap('Print', ...choices);
  await expect(sheet.section('Preview')).toBeVisible();
}

const inkOn = (pdf: Pdf) => pdf.dots.filter((grey) => grey < 64).length;
const words = (letter: string, count: number) => Array.from({ length: count }, (_, index) => `${letter}${index}x`);

test('an ordinary character is one page on A4 and on Letter, with all it takes to play', async ({ sheet, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await sheet.open(MARA);
  await preview(sheet);
  const names = [MARA.tags, MARA.cards, MARA.conditions, MARA.notes].flat().map(({ name }) => name);
  const facts = ['Mara Voss', '4 of 8', '−3✦', '2 of 5 left', 'Combat 5✦', 'Drive 1 / 3', '7 earned, 3 spent'];
  for (const format of PAPERS) {
    const { pages, title } = await printToPdf(page, { format });
    expect(pages).toHaveLength(1);
    expect(title).toBe('Mara Voss');
    for (const text of [...names, ...facts, 'spring tide', 'January 4, 2027', 'Quick Rest'])
      expect(pages[0]).toContain(text);
    expect(pages[0]).not.toContain('What to print');
  }
});

test('the browser’s own Print gives the preview’s page, black on white in the dark theme', async ({ sheet, page }) => {
  await sheet.open(MARA);
  await preview(sheet);
  const previewed = await printToPdf(page);
  await sheet.tap('Back');
  await expect(sheet.status).toBeVisible();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(async () => (await printToPdf(page)).pages).toEqual(previewed.pages);

  for (const printBackground of [false, true]) {
    const own = await printToPdf(page, { printBackground });
    expect(own.title).toBe('Mara Voss');
    expect(own.dots[0], 'the margin').toBe(255);
    expect(own.dots.equals(previewed.dots), `the same page, backgrounds ${printBackground}`).toBe(true);
  }
});

test('marks are inked with backgrounds off, or left empty for pencil', async ({ sheet, page }) => {
  await sheet.open(MARA);
  await preview(sheet);
  const marked = await printToPdf(page);
  await sheet.tap('Empty, for pencil');
  const empty = await printToPdf(page);
  const dotsInABubble = 150;
  expect(inkOn(marked) - inkOn(empty)).toBeGreaterThan(MARA.stress * dotsInABubble);
  expect(empty.pages[0]).toMatch(/Old Soldier.*Drive 1 \/ 3/);
  expect(empty.pages[0]).not.toMatch(/4 of 8|Prone/);
});

test('long text flows on to further pages, and no word is lost', async ({ sheet, page }) => {
  const [note, rule] = [words('n', 1500), words('c', 340)];
  const unbroken = 'Ж'.repeat(LIMITS.name);
  await sheet.open({
    name: unbroken,
    notes: [{ id: 'log', name: 'Log', text: note.join(' ') }],
    cards: [card({ text: rule.join('\n') })],
  });
  await preview(sheet);
  for (const format of PAPERS) {
    const { pages } = await printToPdf(page, { format });
    expect(pages.length).toBeGreaterThan(2);
    expect(
      pages.filter((text) => !text.includes('ЖЖЖ')),
      'pages with no name',
    ).toEqual([]);
    expect(pages.join(' ').match(/\b[cn]\d+x\b/g)).toEqual([...rule, ...note]);
    expect(pages[0].replaceAll(' ', '')).toContain(unbroken);
  }
});

test('Polish, Cyrillic, CJK and Arabic names print, and markup stays text', async ({ sheet, page }) => {
  test.skip(!['ar', 'zh-cn'].every(hasFontFor), 'This machine has no Arabic or Chinese font to print with.');
  const names = ['Zażółć Gęślą', 'Людмила', '李雷さくら', '<b>Bold</b>'];
  const arabic = 'مريم';
  await sheet.open(...[...names, arabic].map((name) => ({ name })));
  await preview(sheet, 'Whole party');
  const pages = (await printToPdf(page)).pages.map((text) => text.normalize('NFKC'));
  for (const [seat, name] of names.entries()) expect(pages[seat]).toContain(name);
  // A PDF holds right-to-left letters in the order that they are drawn.
  expect(new Set(pages[names.length].match(/\p{Script=Arabic}/gu))).toEqual(new Set(arabic));
});

test('each of the party starts a page, with notes only on request', async ({ sheet, page }) => {
  await sheet.open(...SIX, { name: 'Gus', benched: true });
  await sheet.link('Party').tap();
  await expect(page.getByRole('group', { name: 'Finn' })).toBeVisible();
  const own = await printToPdf(page, { format: 'Letter' });
  await preview(sheet);
  const { pages } = await printToPdf(page, { format: 'Letter' });
  expect(pages).toEqual(SIX.map(({ name }) => expect.stringMatching(`^${name}`)));
  expect(own.pages).toEqual(pages);
  expect(pages[0]).not.toContain('harbour master');
  await sheet.toggle('Include notes').tap();
  expect((await printToPdf(page)).pages[0]).toContain('harbour master');
});

for (const size of [6, 8, 9, 30]) {
  test(`the GM summary of ${size} seasoned characters is one page`, async ({ sheet, page }) => {
    const names = words('Lady Wilhelmina of the Coast ', size);
    const conditions = ['Prone', 'Frightened', 'Poisoned'].map((name) => ({ id: name, name }));
    const tags = words('Never leaves a friend behind ', 9).map((name) => tag({ id: name, name }));
    const cards = words('Blessing of the tides ', 8).map((name) => card({ id: name, name }));
    await sheet.open(...names.map((name) => ({ ...MARA, name, conditions, tags, cards })));
    await preview(sheet, 'GM summary');
    for (const format of PAPERS) {
      const { pages } = await printToPdf(page, { format });
      expect(pages).toHaveLength(1);
      // PDFium reads gaps between the letters of very small type.
      for (const text of [...names, '−2✦', 'Poisoned'])
        expect(pages[0].replaceAll(' ', '')).toContain(text.replaceAll(' ', ''));
    }
  });
}

test('the GM summary has 5 mm to mark for every box and HP of nine characters, and of the scene', async ({
  sheet,
  page,
}) => {
  await plant(page, savesWith(CHAPEL, ...words('Sailor ', 9).map((name) => ({ ...MARA, name }))));
  await page.goto('./#/print/summary');
  await sheet.tap('Empty, for pencil');
  const sizes = await page
    .locator('.pencil-marks circle')
    .evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().width));
  expect(sizes).toHaveLength(9 * (8 + 5) + sum(CHAPEL.foes.map(({ size }) => size)));
  expect((Math.min(...sizes) * 25.4) / 96).toBeGreaterThanOrEqual(5);
  await expect(page.locator('.pencil-marks path')).toHaveCount(0);
  expect((await printToPdf(page, { format: 'Letter' })).pages).toEqual([
    expect.stringMatching(/Stone saint.*The rite/s),
  ]);
});

test('a blank sheet is one page, for each preset and for house rules', async ({ sheet, page }) => {
  await sheet.open({ name: 'Mara', rules: NINE_BOXES });
  await preview(sheet, 'Blank sheet');
  for (const { name, rules } of [...PRESETS, { name: 'Mara’s rules', rules: NINE_BOXES }]) {
    await sheet.tap(name);
    const { pages } = await printToPdf(page, { format: 'Letter' });
    expect(pages).toEqual([expect.stringContaining(`${rules.boxes} boxes`)]);
    expect(pages[0]).not.toContain('Mara');
  }
});
