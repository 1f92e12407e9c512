import { STARS } from '../../src/rules/ruleSet.ts';
import { starter, tag } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';

test('nine boxes, bonus bands and a Quick Rest of 3 are previewed, played and explained', async ({ sheet }) => {
  await sheet.open({ rules: STARS });
  await sheet.tap('House rules', 'Stress boxes: more', 'Remove band 3');
  await sheet.field('Band 1, stars').fill('1');
  await sheet.field('Band 2, stars').fill('2');
  await sheet.field('Quick Rest recovers').fill('3');
  const preview = sheet.dialog.getByRole('group', { name: 'Preview of the track' });
  await expect(preview.getByRole('checkbox')).toHaveCount(9);
  await expect(preview).toContainText('+2✦');
  await sheet.tap('Review changes');
  await expect(sheet.dialog).toContainText('Stress boxes: 8 → 9');
  await sheet.tap('Use these rules');

  await sheet.bubble(8).tap();
  await sheet.shows({ boxes: 9, status: '+2✦' });
  await sheet.tap('Quick Rest');
  await sheet.shows({ stress: 5 });
  await sheet.tap('Rules help');
  await expect(sheet.dialog).toContainText('Rolls take +1✦ at 2–3, +2✦ at 4–8. At 9 you are out');
  await expect(sheet.dialog).toContainText('A Quick Rest recovers 3 stress.');
});

test('impossible settings are refused with the reason', async ({ sheet }) => {
  await sheet.open({ rules: STARS });
  await sheet.tap('House rules');
  await sheet.toggle('Resist').tap();
  await expect(sheet.alert).toHaveText('Resist trades HP for stress, so it needs HP.');
  await sheet.tap('Starting HP: more', 'A pool of d4s');
  await expect(sheet.alert).toContainText('they need the d20');
  await sheet.tap('Review changes');
  await expect(sheet.dialog).toHaveAccessibleName('House rules');
});

test('a change of rules says what it will do, keeps what it hides, and can be undone', async ({ sheet }) => {
  await sheet.open({ stress: 7, tags: [tag()], cards: [starter('Berserker')] });
  await sheet.tap('House rules', 'Pressure', 'Review changes');
  await expect(sheet.dialog).toContainText('stress 7 → 5');
  await expect(sheet.dialog).toContainText('Hidden, but kept for rules that use them: 1 tag');
  await sheet.tap('Use these rules');
  await expect(sheet.section('Tags')).toHaveCount(0);
  await sheet.tap('Undo');
  await sheet.shows({ stress: 7, boxes: 8 });

  await sheet.tap('Redo', 'House rules', 'Stars', 'Review changes', 'Use these rules');
  await expect(sheet.section('Tags')).toContainText('Old Soldier');
  await expect(sheet.section('Feature cards')).toHaveCount(0);
});

test('rules help covers only the rules in use', async ({ sheet }) => {
  await sheet.open({ rules: STARS });
  await sheet.tap('Rules help');
  await expect(sheet.dialog.getByRole('heading')).toHaveText([
    'How to play: Stars',
    'Stress',
    'Recovery',
    'Rolls',
    'Death',
  ]);
});
