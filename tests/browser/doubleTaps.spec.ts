import type { Locator } from '@playwright/test';
import { FORGED, STARS } from '../../src/rules/ruleSet.ts';
import { COMBINED_WITH_RESIST, STARS_WITH_DEATH_ROLL, starter } from '../support/characters.ts';
import { MARA, SIX } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { centreOf, Hand } from './hand.ts';
import type { Spot } from './pace.ts';
import type { SheetPage } from './sheetPage.ts';
import { fillStorage } from './storage.ts';

const PHONE = { width: 390, height: 740 };

async function doubleTap(control: Locator): Promise<void> {
  await (await Hand.on(control.page())).tap(control, 2);
}

/** Moves a control of the page, so that a case holds whatever the layout. */
async function layAt(spot: Spot, control: Locator): Promise<void> {
  await control.evaluate((element: HTMLElement, { x, y }) => {
    if (getComputedStyle(element).position === 'static') element.style.position = 'relative';
    const { left, top, width, height } = element.getBoundingClientRect();
    const translate = `${x - left - width / 2}px ${y - top - height / 2}px`;
    Object.assign(element.style, { translate, zIndex: '50' });
  }, spot);
}

async function layUnder(button: Locator, control: Locator): Promise<void> {
  await layAt(await centreOf(button), control);
}

async function expectRolls(sheet: SheetPage, count: number): Promise<void> {
  await sheet.tap('Close', 'History');
  await expect(sheet.dialog.getByRole('button', { name: /^Undo:/ })).toHaveCount(count);
}

test.describe('a double tap is one action', () => {
  test('Done on a new tag marks no bubble', async ({ sheet, page }) => {
    await sheet.open({ rules: STARS });
    await sheet.tap('Add a tag');
    await sheet.typeInFocused('Tag name', 'Brave');
    await page.evaluate(() => scrollTo(0, 0));
    await layUnder(sheet.button('Done'), page.getByLabel('Stress 7', { exact: true }));
    await doubleTap(sheet.button('Done'));
    await expect(sheet.dock).toContainText('Brave');
    await sheet.shows({ stress: 0 });
  });

  test('Stars on a phone’s start screen opens an unmarked sheet', async ({ sheet, page }) => {
    await page.setViewportSize(PHONE);
    await page.goto('./');
    await doubleTap(sheet.button(/^Stars/));
    await expect(sheet.dock).toContainText('Tap a bubble');
    await sheet.shows({ stress: 0 });
  });

  test('Resolve takes no more stress', async ({ sheet, page }) => {
    await sheet.open({ stress: 8, stressBreak: true });
    await sheet.tap('Resolve the Break');
    await layUnder(sheet.button('Resolve'), page.getByLabel('Take 3 stress'));
    await doubleTap(sheet.button('Resolve'));
    await sheet.shows({ status: 'Out' });
  });

  test('a group dialog’s button takes no heart from the card beneath', async ({ sheet, page }) => {
    await sheet.open(...SIX.slice(5));
    await sheet.link('Party').tap();
    await page.getByRole('checkbox', { name: 'Select all' }).tap();
    await sheet.tap('Stress…');
    const [heart, give] = [
      await centreOf(page.getByLabel('HP 3', { exact: true })),
      await centreOf(sheet.button(/^Give 1/)),
    ];
    // A card clips its hearts, so here it is the dialog that moves.
    await sheet.dialog.evaluate(
      (dialog, by) => (dialog.style.translate = by),
      `${heart.x - give.x}px ${heart.y - give.y}px`,
    );
    await doubleTap(sheet.button(/^Give 1/));
    await sheet.shows({ stress: 2, hp: 5 });
  });

  test('Done puts no keyboard up for a field beneath', async ({ sheet, page }) => {
    await sheet.open({});
    await sheet.tap('Settings');
    await layUnder(sheet.button('Done'), page.getByLabel('Name', { exact: true }).first());
    await doubleTap(sheet.button('Done'));
    await expect(sheet.dialog).toHaveCount(0);
    await expect(sheet.name).not.toBeFocused();
  });

  test('Edit puts no keyboard up for the text that opens under it', async ({ sheet, page }) => {
    await sheet.open(MARA);
    await sheet.tap('Edit Sorcerer');
    const spot = await centreOf(sheet.field('Card text'));
    await sheet.tap('Close', 'Edit');
    await layAt(spot, sheet.button('Edit Sorcerer'));
    await (await Hand.on(page)).taps([spot, spot]);
    await expect(sheet.field('Card text')).toBeVisible();
    await expect(sheet.field('Card text')).not.toBeFocused();
  });

  test('Delete bins one character', async ({ sheet }) => {
    await sheet.open({ name: 'Mara' }, { name: 'Ilse' }, { name: 'Bram' });
    await sheet.showCharacters();
    await doubleTap(sheet.button('Delete Mara'));
    await expect(sheet.button(/^Restore/)).toHaveCount(1);
  });

  test('the Shrug Off offer doesn’t buy Resist too', async ({ sheet }) => {
    await sheet.open({ rules: COMBINED_WITH_RESIST, cards: [starter('Shrug Off')] });
    await sheet.tap('Take 3 damage');
    await doubleTap(sheet.button(/^Shrug Off/));
    await expect(sheet.dock).toContainText('Used Shrug Off');
    await expect(sheet.button(/^Resist 1/)).toBeVisible();
  });

  test('Roll rolls once, and again when tapped after a look at the result', async ({ sheet, page }) => {
    await sheet.open({});
    await sheet.tap(/^Roll Combat/);
    const hand = await Hand.on(page);
    await hand.tap(sheet.button('Roll'), 2);
    await hand.tap(sheet.button('Roll'));
    await expectRolls(sheet, 2);
  });

  test('armour is spent once, and going without costs once', async ({ sheet, page }) => {
    await sheet.open({ rules: FORGED, traumas: [{ id: 'cold', name: 'Cold' }] });
    await sheet.tap('Take harm…');
    await sheet.typeInFocused('What it is', 'Cut');
    await sheet.tap(/^3:/, 'Take level 3 harm');
    await doubleTap(sheet.button('Armour against Cut'));
    await doubleTap(sheet.button('Go without'));
    await expect(page.getByRole('group', { name: 'Level 2' })).toContainText('Cut');
    await sheet.shows({ stress: 1 });
  });

  test('a dialog stays open when the second tap lands on its backdrop', async ({ sheet }) => {
    await sheet.open({});
    // The first opening waits for a download.
    await sheet.tap('Settings', 'Done');
    await doubleTap(sheet.button('Settings'));
    await expect(sheet.dialog).toBeVisible();
  });
});

test('a held Enter presses a button once', async ({ sheet, page }) => {
  await sheet.open({});
  const hand = await Hand.on(page);
  await sheet.button('Take 1 stress').focus();
  await hand.holdEnter();
  await sheet.shows({ stress: 1 });
  await sheet.tap(/^Roll Combat/);
  await sheet.button('Roll').focus();
  await hand.holdEnter();
  await expectRolls(sheet, 2);
});

const FATAL = [
  { opener: 'Death roll…', question: 'The GM calls for it', answer: 'Consent and roll', withdrawal: 'Decline' },
  { opener: 'Choose death…', question: 'Ask the GM', answer: 'The GM approves', withdrawal: 'The GM refuses' },
];

for (const { opener, question, answer, withdrawal } of FATAL) {
  test(`a double tap, Enter or Space on “${question}” is not “${answer}”`, async ({ sheet, page }) => {
    await sheet.open({ rules: STARS_WITH_DEATH_ROLL, stress: 8 });
    const hand = await Hand.on(page);
    await sheet.loadDice(1);
    for (const means of ['tap', 'Enter', 'Space'] as const) {
      await hand.tap(sheet.button(opener));
      if (means === 'tap') await hand.tap(sheet.button(question), 2);
      else {
        await sheet.button(question).focus();
        // The worst that could happen is for the focus to pass straight to the fatal button.
        await hand.press(means, 2, () => sheet.button(answer).focus());
      }
      await expect(sheet.status, means).toHaveText('Out');
      await expect(sheet.button(answer)).toBeEnabled();
      if (means !== 'Space') await hand.tap(sheet.button(withdrawal));
    }
    await hand.tap(sheet.button(answer));
    await sheet.shows({ status: 'Dead' });
  });
}

test('fast taps and keys on a control that stays put all count', async ({ sheet, page }) => {
  await sheet.open({ ...MARA, stress: 0 });
  const hand = await Hand.on(page);
  await hand.tap(sheet.button('Take 1 stress'), 5, 80);
  await sheet.shows({ stress: 5 });
  await hand.tap(sheet.button('Undo'), 3, 80);
  await sheet.shows({ stress: 2 });
  await sheet.button('Take 1 stress').focus();
  await hand.press('Enter', 2);
  await sheet.shows({ stress: 4 });
  await hand.tap(sheet.bubble(6), 2, 80);
  await sheet.shows({ stress: 5 });
  await sheet.tap('More stress options');
  await hand.tap(sheet.button('Amount: more'), 4, 80);
  await expect(sheet.field('Amount')).toHaveValue('5');
});

test('a quick tap on a neighbour, or on something new further off, counts', async ({ sheet, page }) => {
  await sheet.open({});
  const hand = await Hand.on(page);
  const [one, two] = [await centreOf(sheet.button('Take 1 stress')), await centreOf(sheet.button('Take 2 stress'))];
  await hand.taps([-12, 12].map((off) => ({ x: (one.x + two.x) / 2 + off, y: one.y })));
  await sheet.shows({ stress: 3 });
  await sheet.tap('Settings');
  await hand.taps([await centreOf(sheet.button('Close')), one]);
  await sheet.shows({ stress: 4 });
});

test('a control that slides under a finger before it lifts is not tapped', async ({ sheet, page }) => {
  await sheet.open({ name: 'Mara' }, { name: 'Ilse' });
  await sheet.showCharacters();
  const bin = sheet.button('Delete Mara');
  await (await Hand.on(page)).trace([[await centreOf(bin)]], () => bin.dispatchEvent('click'));
  await expect(sheet.button(/^Restore/)).toHaveCount(1);
});

test('a banner’s buttons take no tap as it arrives', async ({ sheet, page }) => {
  await page.clock.install({ time: 0 });
  await sheet.open({});
  await fillStorage(page);
  await page.clock.pauseAt(3_600_000);
  await sheet.tap('Take 1 stress');
  await expect(sheet.button('Download a copy')).toHaveCSS('pointer-events', 'none');
  await page.clock.resume();
  await expect(sheet.button('Download a copy')).toHaveCSS('pointer-events', 'auto');
});
