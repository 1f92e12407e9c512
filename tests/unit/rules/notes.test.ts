import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Action } from '../../../src/rules/action.ts';
import { mergeText } from '../../../src/rules/mergeText.ts';
import { STARS } from '../../../src/rules/ruleSet.ts';
import { seeded } from '../../support/arbitraries.ts';
import { playWhatIsLegal, sheet } from '../../support/characters.ts';

const WAS = 'We owe ten gold.\nThe boat leaves at dawn.';

function afterBoth(was: string, ...texts: string[]) {
  const before = sheet(STARS, { notes: [{ id: 'log', name: 'Log', text: was }] });
  return playWhatIsLegal(
    before,
    texts.map((text): Action => ({ type: 'writeNote', id: 'log', text, was })),
  ).notes;
}

test.each([
  [
    'different lines',
    WAS,
    WAS.replace('ten', 'two'),
    WAS.replace('dawn', 'dusk'),
    'We owe two gold.\nThe boat leaves at dusk.',
  ],
  [
    'different words of one line',
    'a red boat at dawn',
    'a blue boat at dawn',
    'a red boat at dusk',
    'a blue boat at dusk',
  ],
  ['the end', WAS, `${WAS}\nBring rope.`, `${WAS}\nBring oil.`, `${WAS}\nBring rope.\nBring oil.`],
  ['the same word', 'We owe ten gold.', 'We owe two gold.', 'We owe six gold.', 'We owe two gold.\nWe owe six gold.'],
  ['an empty note', '', 'Rope', 'Oil', 'Rope\nOil'],
  ['a line that the other removed', WAS, 'We owe ten gold.', WAS.replace('dawn', 'dusk'), WAS.replace('dawn', 'dusk')],
  ['the same change', WAS, `${WAS} Soon.`, `${WAS} Soon.`, `${WAS} Soon.`],
  [
    'Japanese sentences',
    '船は赤い。朝に出る。',
    '船は青い。朝に出る。',
    '船は赤い。夜に出る。',
    '船は青い。夜に出る。',
  ],
])('two people who write on %s both keep their words', (_, was, one, other, merged) => {
  expect(afterBoth(was, one, other)).toMatchObject([{ text: merged }]);
});

test('when the two don’t fit in one note, the later becomes a note of its own', () => {
  const [one, other] = ['a', 'b'].map((letter) => letter.repeat(6000));
  expect(afterBoth('', one, other)).toMatchObject([
    { name: 'Log', text: one },
    { name: 'Log (other version)', text: other },
  ]);
});

test('no word that either side added is lost, wherever they added it', () => {
  const words = fc.array(fc.constantFrom<string>('rope ', 'oil. ', 'gold\n', 'the ', '海。', '! '), { maxLength: 30 });
  fc.assert(
    fc.property(words, fc.nat(30), fc.nat(30), (was, here, there) => {
      const [one, other] = [was.toSpliced(here, 0, 'ONE '), was.toSpliced(there, 0, 'OTHER ')];
      const merged = mergeText(was.join(''), one.join(''), other.join(''));
      expect([merged.includes('ONE'), merged.includes('OTHER')]).toEqual([true, true]);
    }),
    seeded(500),
  );
});
