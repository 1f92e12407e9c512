import { expect, test } from 'vitest';
import { writeFile } from '../../../src/formats/file.ts';
import { parseFile } from '../../../src/formats/parseFile.ts';
import { EVENING_MS, recapOf } from '../../../src/journal/recap.ts';
import { Action } from '../../../src/rules/action.ts';
import { PRESSURE } from '../../../src/rules/ruleSet.ts';
import { actAsGm, campaignIn, ensureCampaign, takeUpCampaign } from '../../../src/store/campaign.ts';
import { CharacterStore } from '../../../src/store/characterStore.ts';
import { switchLatest } from '../../../src/store/gestures.ts';
import { takeInAll } from '../../../src/store/importing.ts';
import { CHOSEN_DEATH, earn, stress } from '../../support/actions.ts';
import { accepted } from '../../support/characters.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { CHAPEL, foe } from '../../support/scenes.ts';
import { addCharacter, idsIn, openTab, sheetIn } from '../../support/tabs.ts';

const backup = () => accepted(parseFile(writeFile({ made: 1, characters: [], campaigns: [CHAPEL] }), 'file'));
const sceneIn = (store: CharacterStore) => campaignIn(store.state.getState()).scenes[0].name;

test('a campaign is saved as it is played, and never listed as a character', () => {
  const storage = new FakeStorage();
  actAsGm(openTab(storage), { type: 'addFoe', foe: foe('Acolyte') });
  const reloaded = openTab(storage);
  expect([campaignIn(reloaded.state.getState()).foes, idsIn(reloaded)]).toEqual([[foe('Acolyte')], []]);
});

test('a backup’s scenes are taken up in an empty browser, and only once', () => {
  const store = openTab(new FakeStorage());
  ensureCampaign(store);
  expect([takeInAll(store, [backup()]).campaigns, takeInAll(store, [backup()]).campaigns]).toEqual([1, 0]);
  expect(sceneIn(store)).toBe('The Drowned Chapel');
});

test('a backup’s scenes wait beside those in use, until the GM takes them up', () => {
  const store = openTab(new FakeStorage());
  actAsGm(store, { type: 'editScene', id: 'first', changes: { name: 'Tonight' } });
  takeInAll(store, [backup()]);
  expect(sceneIn(store)).toBe('Tonight');
  takeUpCampaign(store, Object.keys(store.state.getState().campaigns)[1]);
  expect(sceneIn(store)).toBe('The Drowned Chapel');
});

test('the recap holds this evening’s deaths, Breaks, experience and rolls, and nothing undone', () => {
  let now = 1_700_000_000_000;
  const store = openTab(new FakeStorage(), { now: () => now });
  const id = addCharacter(store, { name: 'Ada', rules: PRESSURE });
  store.act(id, earn(5));
  now += EVENING_MS + 1000;
  for (const action of [earn(2), earn(40)]) store.act(id, action);
  switchLatest(store, id, 'undo');
  for (const action of [{ type: 'throwDice', dice: [6], faces: [4] } as Action, stress(6), ...CHOSEN_DEATH])
    store.act(id, action);
  expect(recapOf([sheetIn(store, id).journal], undefined)).toEqual([
    { title: 'Deaths', lines: ['Ada died. “Hold the bridge”'] },
    { title: 'Stress Breaks', lines: ['Ada broke.'] },
    { title: 'Experience', lines: ['Ada earned 2.'] },
    { title: 'Rolls', lines: ['Ada: Threw d6: 4.'] },
  ]);
});

test('a recap says so when History doesn’t reach back to the start of the evening', () => {
  const store = openTab(new FakeStorage());
  const id = addCharacter(store, { name: 'Ada' });
  for (let count = 0; count < 201; count++) store.act(id, earn(1));
  expect(recapOf([sheetIn(store, id).journal], undefined)[0]).toEqual({
    title: 'Left out',
    lines: ['Ada’s evening is told from only their last 200 actions.'],
  });
});
