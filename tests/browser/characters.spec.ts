import { expect, test } from './fixtures.ts';

test('each character keeps its own rules and stress, and a later visit opens the last sheet', async ({
  sheet,
  anotherTab,
}) => {
  await sheet.open({ name: 'Mara', stress: 3 });
  await sheet.showCharacters();
  await sheet.tap(/^Pressure/, 'Take 1 stress');
  await sheet.shows({ stress: 1, boxes: 5 });
  await sheet.switchTo('Mara');

  const later = await anotherTab();
  await expect(later.name).toHaveValue('Mara');
  await later.shows({ stress: 3, boxes: 8 });
});
