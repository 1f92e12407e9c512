import { expect, test } from 'vitest';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { playCampaign } from '../../support/campaign.ts';
import { sheet, starter, tag } from '../../support/characters.ts';
import { times } from '../../support/journals.ts';
import { openTab, shown } from '../../support/tabs.ts';

test('six characters over 500 game nights stay under a million characters of storage, and lose nothing', () => {
  const character = sheet(COMBINED, { tags: [tag()], cards: ['Sorcerer', 'Monk'].map(starter) });
  const { storage, ids, peak } = playCampaign(times(6, character), 500);

  expect(peak).toBeLessThan(1_000_000);
  const store = openTab(storage);
  for (const id of ids) {
    const { earned, notes } = shown(store, id);
    expect(earned).toBe(500);
    expect(notes.flatMap(({ text }) => text.match(/Night/g))).toHaveLength(500);
  }
});
