import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { blockStorage, downloadFrom, fillStorage, freeStorage, plant, savesOf, storedItems } from './storage.ts';

/** Ends the tab's process, so that the page gets no last word. */
async function kill(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => undefined);
  await crashed;
}

test('a reload in the middle of typing keeps every keystroke, as one line of history', async ({ sheet, page }) => {
  await sheet.open({});
  await sheet.tap('Take 2 stress');
  await sheet.name.pressSequentially('Mara Vo');
  await page.reload();
  await expect(sheet.name).toHaveValue('Mara Vo');
  await sheet.tap('Undo');
  await expect(sheet.name).toHaveValue('');
  await sheet.shows({ stress: 2 });
});

test('a tab killed in the middle of a note loses no tap and no keystroke', async ({ sheet, page, anotherTab }) => {
  await sheet.open({});
  const witness = await anotherTab('./icon.svg');
  await sheet.tap('Take 2 stress', 'Add a note');
  await sheet.field('Text').pressSequentially('The key is under the');
  // The browser itself takes a moment to carry a write out of the tab's process.
  await expect.poll(async () => JSON.stringify(await storedItems(witness.page))).toContain('under the');
  await kill(page);

  const next = await anotherTab();
  await expect(next.section('Notes')).toContainText('The key is under the');
  await next.shows({ stress: 2 });
});

test('two tabs follow each other, and taps made at once in both all count', async ({ sheet, page, anotherTab }) => {
  await sheet.open({});
  const other = await anotherTab();
  await other.tap('Take 1 damage');
  await sheet.shows({ hp: 4 });
  await Promise.all([sheet, other].map((tab) => tab.drum('Take 1 stress', 3)));
  await sheet.shows({ stress: 6 });
  await other.shows({ stress: 6 });
  await page.reload();
  await sheet.shows({ stress: 6, hp: 4 });
});

test('typing keeps its focus and its place while another tab plays', async ({ sheet, page, anotherTab }) => {
  await sheet.open({});
  const other = await anotherTab();
  await sheet.tap('Add a note');
  await sheet.field('Text').pressSequentially('Owes gold');
  for (const _ of 'gold') await page.keyboard.press('ArrowLeft');
  await expect(other.section('Notes')).toContainText('Owes gold');
  await other.tap('Take 2 stress');
  await sheet.shows({ stress: 2 });

  await expect(sheet.field('Text')).toBeFocused();
  await page.keyboard.type('ten ');
  await sheet.tap('Done');
  await expect(other.section('Notes')).toContainText('Owes ten gold');
  await other.shows({ stress: 2 });
});

test('a sheet closes when another tab deletes its character', async ({ sheet, anotherTab }) => {
  await sheet.open({ name: 'Mara' });
  await sheet.tap('History');
  const other = await anotherTab('./#/characters');
  await other.tap('Delete Mara');
  await expect(sheet.button('Restore Mara')).toBeVisible();
});

test('with storage full, play goes on unsaved, can be downloaded, and is saved once there is room', async ({
  sheet,
  page,
}) => {
  await sheet.open({ name: 'Mara' });
  await fillStorage(page);
  await sheet.tap('Take 2 stress', 'Take 1 damage');
  await expect(sheet.alert).toContainText('Not saved');
  expect(await downloadFrom(sheet.button('Download a copy'))).toMatchObject({
    characters: [{ character: { name: 'Mara', stress: 2, hp: 4 } }],
  });

  await freeStorage(page);
  await expect(sheet.alert).toHaveCount(0);
  await page.reload();
  await sheet.shows({ stress: 2, hp: 4 });
});

test('with storage blocked, a new character can still be played and downloaded', async ({ sheet, page }) => {
  await blockStorage(page);
  await sheet.start('Stars');
  await sheet.tap('Take 3 stress');
  await sheet.name.fill('Mara');
  await expect(sheet.alert).toContainText('Not saved');
  expect(await downloadFrom(sheet.button('Download a copy'))).toMatchObject({
    characters: [{ character: { name: 'Mara', stress: 3 } }],
  });
});

for (const { kind, spoil, cause } of [
  { kind: 'damaged', spoil: (text: string) => text.slice(0, 200), cause: 'cut off or garbled' },
  {
    kind: 'newer-version',
    spoil: (text: string) => JSON.stringify({ ...JSON.parse(text), version: 99 }),
    cause: 'newer version of Brink',
  },
]) {
  test(`${kind} data is named, offered raw and left untouched, and hides nobody else`, async ({ sheet, page }) => {
    const { storage, ids } = savesOf({ name: 'Mara' }, { name: 'Ilse' });
    const key = storage.tamper(`${ids[1]}:journal`, spoil);
    const spoiled = { [key]: storage.get(key) };
    await plant(page, storage);
    await page.goto('./');
    await expect(sheet.alert).toContainText(cause);
    expect(await downloadFrom(sheet.button('Download raw data'))).toEqual(spoiled);

    await sheet.tap('Take 2 stress');
    await page.reload();
    await expect(sheet.name).toHaveValue('Mara');
    await sheet.shows({ stress: 2 });
    expect(await storedItems(page)).toMatchObject(spoiled);
  });
}

test('damaged data is discarded only at the player’s word', async ({ sheet, page }) => {
  const { storage } = savesOf({});
  const key = storage.tamper(':journal', () => '{');
  await plant(page, storage);
  await page.goto('./');
  await sheet.tap('Discard', 'Cancel');
  expect((await storedItems(page))[key]).toBe('{');
  await sheet.tap('Discard', 'Discard for good');
  await expect(sheet.alert).toHaveCount(0);
  expect((await storedItems(page))[key]).toBeUndefined();
});
