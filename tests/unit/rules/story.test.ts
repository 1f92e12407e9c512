import { expect, test } from 'vitest';
import type { Action } from '../../../src/rules/action.ts';
import { apply } from '../../../src/rules/apply.ts';
import type { Character } from '../../../src/rules/character.ts';
import { groupDeedOf } from '../../../src/rules/deeds.ts';
import { COMBINED, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { tell } from '../../../src/rules/story.ts';
import {
  BOON,
  damage,
  deathRoll,
  END_TURN,
  erase,
  faces,
  playCard,
  QUICK_REST,
  rename,
  resist,
  REST,
  roll,
  stress,
} from '../../support/actions.ts';
import { play, PRESSURE_WITH_RESIST, sheet, STARS_WITH_DEATH_ROLL, starter, tag } from '../../support/characters.ts';

const soldier = sheet(STARS, { stress: 5, tags: [tag()] });
const pressed = sheet(PRESSURE_WITH_RESIST, { stress: 3, cards: [starter('Berserker'), starter('Sorcerer')] });
const called = sheet(STARS_WITH_DEATH_ROLL, { stress: 8, requests: [{ kind: 'deathRoll', id: 'it' }] });

test.each<[string, Character, Action]>([
  [
    'Took 2 stress from fear (the howl): stress 0 → 2. Rolls are now at −1✦.',
    sheet(STARS),
    { type: 'takeStress', amount: 2, cause: 'fear', note: 'the howl' },
  ],
  ['Took 4 stress: stress 5 → 8. Out.', soldier, stress(4)],
  ['Took 4 stress: stress 3 → 5, HP 5 → 3. Full. Stress Break.', pressed, stress(4)],
  ['Erased 4 stress as a correction: stress 5 → 1. Rolls are back to normal.', soldier, erase(4)],
  ['Took 6 damage: HP 5 → 0. Down.', pressed, damage(6)],
  ['Resisted 1 damage: stress 3 → 5, HP 3 → 4. Full.', play(pressed, damage(2)), resist(1)],
  ['Got a boon from Bram: stress 5 → 4.', soldier, { type: 'boon', from: 'Bram' }],
  [
    'Rested: stress 8 → 0, 1 tag recovered. No longer out.',
    sheet(STARS, { stress: 8, tags: [tag({ exhausted: true })] }),
    REST,
  ],
  ['Took Downtime: stress 3 → 0.', pressed, REST],
  [
    'Used Berserker: “A hit deals 2 more damage.” Stress 3 → 4.',
    pressed,
    playCard('Berserker', { answers: undefined }),
  ],
  [
    'Rolled 12 + 3 Combat + 2 Old Soldier − 2 stress = 15. Success against 15.',
    soldier,
    roll(soldier, faces(12), { tag: 'tag', difficulty: 15 }),
  ],
  [
    'Rolled a Resistance Check: 3d4 (3 Combat): 1 + 2 + 1 = 4. Failure against 8. Stress 3 → 4.',
    pressed,
    roll(pressed, faces(1, 2, 1), { difficulty: 8, stake: 1 }),
  ],
  ['Consented to a death roll and rolled 1. Dead.', called, deathRoll(1)],
  ['Consented to a death roll and rolled 7: alive, but still out.', called, deathRoll(7)],
  ['Added the card Deep Reserves: boxes 5 → 6.', pressed, { type: 'saveCard', card: starter('Deep Reserves') }],
  ['Removed the tag Old Soldier.', soldier, { type: 'remove', list: 'tags', id: 'tag' }],
  ['Set the name to “Ada”.', soldier, rename('Ada')],
])('history reads: %s', (words, before, action) => {
  expect(tell(before, action, play(before, action))).toBe(words);
});

test.each<Action>([erase(1), BOON, REST, QUICK_REST, END_TURN, { type: 'heal', amount: 1 }, rename('')])(
  'on a fresh sheet, $type says that it would change nothing',
  (action) => {
    expect(apply(sheet(COMBINED), action)).toEqual({ kind: 'idle', refused: expect.stringMatching(/\w.*\.$/) });
  },
);

test('a group’s raw damage quotes nobody’s threshold', () => {
  const party = [3, 9].map((threshold) => sheet(PRESSURE, { threshold }));
  expect(groupDeedOf(party, { type: 'takeRawDamage', raw: 7 })).toBe(
    'Took 7 raw damage, each against their own threshold',
  );
});
