import { expect, test } from 'vitest';
import { helpFor } from '../../../src/rules/help.ts';
import { COMBINED, PRESSURE, type RuleSet, STARS } from '../../../src/rules/ruleSet.ts';
import { NINE_BOXES, PRESSURE_WITH_RESIST, STARS_WITH_DEATH_ROLL } from '../../support/characters.ts';

function helpText(rules: RuleSet, boxes: number = rules.boxes): string {
  return helpFor(rules, boxes)
    .map(({ title, brief, detail }) => `${title}: ${brief} ${detail}`)
    .join('\n');
}

test.each<[RegExp, RuleSet, RuleSet]>([
  [/\bHP\b/, PRESSURE, STARS],
  [/\bout\b/, STARS, PRESSURE],
  [/✦/, STARS, PRESSURE],
  [/Stress Break/, PRESSURE, { ...PRESSURE, overflow: false }],
  [/boon|\btag/, STARS, PRESSURE],
  [/card/, PRESSURE, STARS],
  [/Quick Rest/, COMBINED, { ...COMBINED, quickRest: 0 }],
  [/Downtime/, PRESSURE, COMBINED],
  [/death roll/, STARS_WITH_DEATH_ROLL, STARS],
  [/Resist\b/, PRESSURE_WITH_RESIST, PRESSURE],
  [/d20/, STARS, PRESSURE],
  [/d4/, PRESSURE, STARS],
])('the help mentions %s only under rules that have it', (subject, having, lacking) => {
  expect(helpText(having)).toMatch(subject);
  expect(helpText(lacking)).not.toMatch(subject);
});

test.each(['9 boxes', '+1✦ at 3–6, +2✦ at 7–8', 'At 9 you are out', 'Quick Rest recovers 3'])(
  'the help for house rules says “%s”',
  (words) => {
    expect(helpText(NINE_BOXES)).toContain(words);
  },
);

test('the help follows the character’s own track', () => {
  expect(helpText(COMBINED, 10)).toContain('−3✦ at 6–9. At 10 you are out');
});
