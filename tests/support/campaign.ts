import type { Action } from '../../src/rules/action.ts';
import type { Character } from '../../src/rules/character.ts';
import { PLAIN_ROLL, planCheck } from '../../src/rules/rolls.ts';
import { actAsGm, campaignIn } from '../../src/store/campaign.ts';
import { CharacterStore } from '../../src/store/characterStore.ts';
import { BOON, damage, earn, faces, QUICK_REST, REST, stress } from './actions.ts';
import { Chance } from './chance.ts';
import { accepted } from './characters.ts';
import { FakeStorage } from './fakeStorage.ts';
import { clock, foe } from './scenes.ts';
import { addCharacter, openTab, compact, shown } from './tabs.ts';

const VISITS_PER_NIGHT = 2;
const ACTIONS_PER_VISIT = 15;
/** History holds about a week. Earlier nights leave only their writers, experience and diary, so their play is cut short. */
const FULL_NIGHTS = 50;

export interface PlayedYears {
  storage: FakeStorage;
  ids: string[];
  /** The most that storage held at the end of any visit, before it was compacted. */
  peak: number;
}

/** A night's scene, with four foes, a clock and a note. The last one is put away, and none is ever deleted. */
function runScene(store: CharacterStore, night: number, chance: Chance): void {
  const [last, scene] = [campaignIn(store.state.getState()).current, chance.id(8)];
  const foes = ['Smuggler', 'Smuggler 2', 'Harbour guard', 'The captain'].map((name) =>
    foe(name, { id: chance.id(8), scene }),
  );
  const actions: Action[] = [
    { type: 'addScene', scene: { id: scene, name: `Night ${night}: the docks` } },
    { type: 'playScene', id: scene },
    { type: 'editScene', id: last, changes: { putAway: true } },
    {
      type: 'writeNote',
      id: scene,
      text: 'The crates are empty, and the captain knows it. The guard can be bribed, once. If the bell rings, the watch comes by the north stair.',
    },
    { type: 'addClock', clock: clock('The watch', { id: chance.id(8), scene }) },
    ...foes.flatMap((one): Action[] => [
      { type: 'addFoe', foe: one },
      { type: 'show', list: 'foes', id: one.id, shown: true },
      { type: 'markFoe', id: one.id, by: 3 },
    ]),
  ];
  for (const action of actions) accepted(actAsGm(store, action));
}

/** Years of game nights in one browser: each has a reload, hits, rolls, rests, a point of experience and a longer diary. */
export function playCampaign(characters: Character[], nights: number, { withScenes = false } = {}): PlayedYears {
  const chance = new Chance(nights);
  const storage = new FakeStorage();
  const ids = characters.map(({ origin: _, seat: __, ...fields }) => addCharacter(openTab(storage), fields));
  let peak = 0;

  function anyMove(character: Character): Action {
    const check = planCheck(character, chance.pick(character.stats), { ...PLAIN_ROLL, difficulty: 14 });
    const roll: Action = { type: 'roll', check, thrown: faces(1 + chance.below(20)) };
    return chance.pick([roll, roll, roll, stress(1), stress(2), damage(1), BOON, QUICK_REST]);
  }

  for (let night = 0; night < nights; night++) {
    for (let visit = 1; visit <= VISITS_PER_NIGHT; visit++) {
      const store = openTab(storage);
      for (const id of ids) {
        for (let step = nights - night <= FULL_NIGHTS ? ACTIONS_PER_VISIT : 1; step > 0; step--)
          store.act(id, anyMove(shown(store, id)));
        store.act(id, REST);
        if (visit < VISITS_PER_NIGHT) continue;
        const diary = `diary${Math.floor(night / 100)}`;
        const before = shown(store, id).notes.find((note) => note.id === diary)?.text ?? '';
        store.act(id, {
          type: 'writeNote',
          id: diary,
          text: `${before}Night ${night}: we lost the trail, and found it again.\n`,
        });
        store.act(id, earn(1));
      }
      if (withScenes && visit === 1) runScene(store, night, chance);
      peak = Math.max(peak, storage.used);
      for (const { id } of store.saved.all()) compact(store, id);
    }
  }
  return { storage, ids, peak };
}
