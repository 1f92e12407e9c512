import type { Character } from '../../src/rules/character.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import { damage, erase, REST, stress } from '../support/actions.ts';
import { playCampaign } from '../support/campaign.ts';
import { card, sheet, starter, tag } from '../support/characters.ts';
import { FakeStorage } from '../support/fakeStorage.ts';
import { addCharacter, openTab, compact } from '../support/tabs.ts';
import { report } from './report.ts';

const WORDS = 'the harbour master owes us a favour and a boat before spring tide rises over old sunken bells'.split(
  ' ',
);

function prose(length: number, seed: number): string {
  let text = '';
  for (let word = seed; text.length < length; word = (word * 31 + 7) % 1009) text += `${WORDS[word % WORDS.length]} `;
  return text.slice(0, length);
}

function several<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export const NEW: Character = sheet(COMBINED, { name: 'Maren Voss' });

export const ORDINARY: Character = {
  ...NEW,
  concept: 'Retired marine, reluctant captain',
  tags: several(6, (index) => tag({ id: `t${index}`, name: prose(14, index) })),
  cards: ['Sorcerer', 'Second Try', 'Meditation'].map(starter),
  counters: [{ id: 'coins', name: 'Coins', max: null, value: 12 }],
  notes: several(2, (index) => ({ id: `n${index}`, name: `Note ${index}`, text: prose(300, index) })),
};

/** Every list full, and within a thousand characters of the limit on text. */
export const LARGEST: Character = {
  ...NEW,
  tags: several(LIMITS.tags, (index) => tag({ id: `t${index}`, name: prose(20, index) })),
  cards: several(LIMITS.cards, (index) => card({ id: `c${index}`, name: prose(20, index), text: prose(205, index) })),
  notes: several(LIMITS.notes, (index) => ({ id: `n${index}`, name: `Note ${index}`, text: prose(9_980, index) })),
};

function lastOpened(storage: FakeStorage, id: string): FakeStorage {
  storage.set('brink:preferences', JSON.stringify({ lastSheet: id }));
  return storage;
}

export const ROUTINE = [stress(2), damage(1), stress(1), erase(1), REST];
const ACTIONS_PER_VISIT = 50;

/** Storage as the real store leaves it after each character has taken this many actions. The first was open last. */
export function saved(characters: Character[], actions = 5): FakeStorage {
  const storage = new FakeStorage();
  const ids = characters.map(({ origin: _, seat: __, ...fields }) => addCharacter(openTab(storage), fields));
  for (let done = 0; done < actions; done += ACTIONS_PER_VISIT) {
    const store = openTab(storage);
    for (const id of ids) {
      for (let step = done; step < Math.min(actions, done + ACTIONS_PER_VISIT); step++)
        store.act(id, ROUTINE[step % ROUTINE.length]);
      compact(store, id);
    }
  }
  return lastOpened(storage, ids[0]);
}

export function campaignSave(): FakeStorage {
  const picture = 'data:image/jpeg;base64,'.padEnd(LIMITS.picture, 'A');
  const { storage, ids, peak } = playCampaign(
    several(6, () => ({ ...ORDINARY, picture })),
    500,
    { withScenes: true },
  );
  report('Storage at its fullest: six, pictures, scenes, 500 nights', peak / 1000, 'k chars', 1250);
  return lastOpened(storage, ids[0]);
}
