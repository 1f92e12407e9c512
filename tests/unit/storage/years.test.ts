import { expect, test } from 'vitest';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { playCampaign } from '../../support/campaign.ts';
import { sheet, starter, tag } from '../../support/characters.ts';
import { openTab, shown } from '../../support/tabs.ts';

test('a character over 500 game nights stays under a sixth of a million characters of storage, and loses nothing', () => {
  const character = sheet(COMBINED, { tags: [tag()], cards: ['Sorcerer', 'Monk'].map(starter) });
  const { storage, ids, peak } = playCampaign([character], 500);

  expect(peak).toBeLessThan(1_000_000 / 6);
  const store = openTab(storage);
  for (const id of ids) {
    const { earned, notes } = shown(store, id);
    expect(earned).toBe(500);
    expect(notes.flatMap(({ text }) => text.match(/Night/g))).toHaveLength(500);
  }
});
