import type { Locator } from '@playwright/test';
import type { Character } from '../../src/rules/character.ts';
import { SIX } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { outOfReach, sidewaysScroll, targetsUnder } from './measure.ts';
import type { SheetPage } from './sheetPage.ts';

test.use({ viewport: { width: 1366, height: 768 } });

const cards = ({ page }: SheetPage) => page.getByRole('main').getByRole('group');
const cardOf = ({ page }: SheetPage, name: string) => page.getByRole('group', { name, exact: true });
const report = ({ page }: SheetPage) => page.getByRole('status', { name: 'Group action' });
const seating = (sheet: SheetPage) => cards(sheet).evaluateAll((all) => all.map((card) => card.ariaLabel));
const box = (card: Locator, name: string) => card.getByRole('checkbox', { name, exact: true });

/** Everyone's marked stress or held HP, in seat order. */
function counts(sheet: SheetPage, what: 'Stress' | 'HP') {
  const marked = `[aria-label^="${what} "][aria-checked=true]`;
  return expect.poll(() =>
    cards(sheet).evaluateAll((all, wanted) => all.map((card) => card.querySelectorAll(wanted).length), marked),
  );
}

async function openParty(sheet: SheetPage, characters: Partial<Character>[], ...ticked: string[]): Promise<void> {
  await sheet.open(...characters);
  await sheet.link('Party').tap();
  await expect(report(sheet)).toBeVisible();
  for (const name of ticked) await sheet.page.getByRole('checkbox', { name: `Select ${name}` }).tap();
}

test('six fit a laptop without scrolling, grow to fill a TV, and stack on a phone', async ({ sheet, page }) => {
  await openParty(sheet, SIX, 'all');
  for (const [width, height] of [
    [1366, 768],
    [1920, 1080],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await cardOf(sheet, 'Finn').boundingBox())?.width).toBeGreaterThan(width / 3);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(height);
    expect(await outOfReach(page.getByRole('checkbox'))).toEqual([]);
    expect((await box(cardOf(sheet, 'Finn'), 'Stress 1').boundingBox())?.height).toBeGreaterThan(height / 16);
  }
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => targetsUnder(44, page.locator('body'))).toEqual([]);
  expect(await sidewaysScroll(page.locator('html'))).toBe(0);
});

test('a card shows its state, takes taps and opens its sheet', async ({ sheet, page }) => {
  await openParty(sheet, SIX);
  await expect(sheet.status).toHaveText(['−2✦', 'Out', 'Stress Break Full', 'Down', 'Steady', 'Steady']);
  await expect(cardOf(sheet, 'Mara Voss')).toContainText('Prone');
  await box(cardOf(sheet, 'Finn'), 'Stress 3').tap();
  await box(cardOf(sheet, 'Finn'), 'HP 5').tap();
  await page.getByRole('link', { name: 'Finn' }).tap();
  await expect(sheet.name).toHaveValue('Finn');
  await sheet.shows({ stress: 3, hp: 4 });
});

test('stress reaches only the ticked, and is undone and redone in one step', async ({ sheet }) => {
  await openParty(sheet, SIX);
  await sheet.tap('Take 2 stress');
  await expect(sheet.alert).toContainText('Tick one or more characters first');
  for (const name of ['Edda', 'Finn']) await box(cardOf(sheet, name), `Select ${name}`).tap();
  await sheet.tap('Take 2 stress');
  await counts(sheet, 'Stress').toEqual([4, 8, 5, 0, 2, 3]);
  await sheet.tap('Undo');
  await counts(sheet, 'Stress').toEqual([4, 8, 5, 0, 0, 1]);
  await expect(report(sheet)).toHaveText(/^Undone for Edda, Finn: Took 2 stress/);
  await sheet.tap('Redo');
  await counts(sheet, 'Stress').toEqual([4, 8, 5, 0, 2, 3]);
});

test('the line beside Undo is about what Undo would take back, and the feed has it all', async ({ sheet }) => {
  await openParty(sheet, SIX, 'Edda');
  await sheet.tap('Stress…');
  await sheet.field('What happened (optional)').fill('The mast falls');
  await sheet.tap('Give 1 stress');
  await box(cardOf(sheet, 'Finn'), 'HP 5').tap();
  await expect(report(sheet)).toHaveText(/^Finn: .*1 damage/);
  const feed = sheet.section('Recent history').getByRole('listitem');
  await expect(feed).toHaveText([/^Finn.*1 damage/, /^Edda.*The mast falls/]);
});

test('damage and rests say who was skipped and why, and each is undone in one step', async ({ sheet }) => {
  await openParty(sheet, SIX, 'all');
  await sheet.tap('Damage…', 'Give 1 damage');
  await counts(sheet, 'HP').toEqual([1, 0, 4, 0, 0, 4]);
  await expect(report(sheet)).toContainText(/Skipped Bram, Edda: .*HP/);
  await sheet.tap('Undo', 'Quick Rest');
  await counts(sheet, 'Stress').toEqual([3, 8, 4, 0, 0, 0]);
  await expect(report(sheet)).toContainText('Skipped Bram, Edda: These rules have no Quick Rest.');
  await sheet.tap('Undo', 'Rest');
  await counts(sheet, 'Stress').toEqual([0, 0, 0, 0, 0, 0]);
  await counts(sheet, 'HP').toEqual([5, 0, 5, 5, 0, 5]);
  await expect(report(sheet)).toContainText('Skipped Edda: Already rested');
  await sheet.tap('Undo');
  await counts(sheet, 'Stress').toEqual([4, 8, 5, 0, 0, 1]);
  await counts(sheet, 'HP').toEqual([2, 0, 5, 0, 0, 5]);
});

test('a form that reaches nobody says why, and keeps what was written', async ({ sheet }) => {
  await openParty(sheet, [SIX[4]], 'all');
  await sheet.tap('More…', 'Give a card…', 'Write your own');
  await sheet.field('Card name').fill('Sea Legs');
  await sheet.tap('Give this card');
  await expect(sheet.dialog).toContainText('Skipped Edda: These rules have no feature cards.');
  await expect(sheet.field('Card name')).toHaveValue('Sea Legs');
});

test('a new fight, experience, a card and house rules each reach the sheets as one step', async ({ sheet }) => {
  await openParty(sheet, [{ name: 'Ada', hurt: true }, SIX[4]], 'all');
  await sheet.tap('New fight');
  await expect(report(sheet)).toHaveText(/^Ada: .*Skipped Edda: Already on a fresh turn/);
  await sheet.tap('More…', 'Give experience…', 'Give 1 experience');
  await expect(report(sheet)).toHaveText(/^Ada, Edda: .*1 experience/);
  await sheet.tap('More…', 'Give a card…', 'Give Monk');
  await expect(report(sheet)).toHaveText(/^Ada: .*Monk.*Skipped Edda: /);
  await sheet.tap('More…', 'House rules…', /^Pressure/, 'Use these rules');
  await counts(sheet, 'HP').toEqual([5, 5]);
  await sheet.tap('Undo');
  await counts(sheet, 'HP').toEqual([5, 0]);

  await sheet.link('Ada').tap();
  await expect(sheet.button(/^End turn/)).toBeVisible();
  await sheet.link('Party').tap();
  await sheet.tap('Undo', 'Undo', 'Undo', 'Undo');
  await expect(sheet.alert).toHaveText('There is nothing to undo.');
});

test('the benched sit out of group actions, and come back to their own seat', async ({ sheet, page }) => {
  await openParty(sheet, [{ name: 'Ada' }, { name: 'Bram' }, { name: 'Cole' }], 'Bram');
  await sheet.tap('More…', 'Send to the bench');
  await page.getByRole('checkbox', { name: 'Select all' }).tap();
  await sheet.tap('Take 1 stress', 'Bring back Bram');
  await counts(sheet, 'Stress').toEqual([1, 0, 1]);
  expect(await seating(sheet)).toEqual(['Ada', 'Bram', 'Cole']);
});

test('the dead are benched, and a successor takes the seat', async ({ sheet }) => {
  await openParty(sheet, [{ name: 'Ada' }, { name: 'Bram', dead: true }, { name: 'Cole' }]);
  expect(await seating(sheet)).toEqual(['Ada', 'Cole']);
  await expect(sheet.section('On the bench')).toContainText(/Bram\s*Dead/);
  await sheet.link('Bram').tap();
  await sheet.tap('Make a successor', 'Make the successor');
  await expect(sheet.name).toHaveValue('');
  await sheet.name.fill('Heir');
  await sheet.link('Party').tap();
  await expect.poll(() => seating(sheet)).toEqual(['Ada', 'Heir', 'Cole']);
});

test('a Stress Break is resolved from the card, with a note that reaches the feed', async ({ sheet }) => {
  await openParty(sheet, [SIX[2]]);
  await sheet.tap('Resolve the Break');
  await sheet.field('What happened (optional)').fill('Freezes at the helm');
  await sheet.tap('Resolve');
  await expect(sheet.status).toHaveText('Full');
  await expect(sheet.section('Recent history')).toContainText('Freezes at the helm');
});
