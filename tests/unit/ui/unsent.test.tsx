import { expect, test } from 'vitest';
import { sheet } from './sheet.tsx';

for (const [form, { taps, field, typed }] of Object.entries({
  'a cause of stress': { taps: ['More stress options'], field: 'What happened (optional)', typed: 'The mast fell' },
  'an amount of stress': { taps: ['More stress options'], field: 'Amount', typed: '4' },
  'a condition': { taps: ['Add a condition'], field: 'Another condition', typed: 'Seasick' },
  'a Stress Break': { taps: ['Resolve the Break'], field: 'What happened (optional)', typed: 'Froze' },
  'a last task': { taps: ['Choose death…'], field: 'The last task (optional)', typed: 'Hold the bridge' },
  'house rules': { taps: ['House rules'], field: 'Stress boxes', typed: '9' },
})) {
  test(`the unsent form for ${form} outlasts a reload, until it is closed`, () => {
    sheet.open({ stress: 8, stressBreak: true });
    sheet.tap(...taps);
    const before = (sheet.field(field) as HTMLInputElement).value;
    sheet.fill(field, typed);
    sheet.reload();
    sheet.tap(...taps);
    expect(sheet.field(field)).toHaveValue(typed);
    sheet.tap('Close', ...taps);
    expect(sheet.field(field)).toHaveValue(before);
  });
}

test('house rules that don’t fit together yet outlast a reload too', () => {
  sheet.open({});
  sheet.tap('House rules');
  sheet.fill('Stress boxes', '3');
  sheet.reload();
  sheet.tap('House rules');
  expect(sheet.field('Stress boxes')).toHaveValue('3');
});

test('unsent house rules are dropped once the rules that they started from have changed', () => {
  sheet.open({});
  sheet.tap('House rules');
  sheet.fill('Stress boxes', '9');
  sheet.reload();
  sheet.tap('Party');
  sheet.tap('Select all');
  sheet.tap('More…', 'House rules…', /^Pressure/, 'Use these rules');
  sheet.tap(/^Unnamed/);
  sheet.tap('House rules');
  expect(sheet.field('Stress boxes')).toHaveValue('5');
});

test('a card being written for the party outlasts a reload', () => {
  const write = () => {
    sheet.tap('Select all');
    sheet.tap('More…', 'Give a card…', 'Write your own');
  };
  sheet.open({ name: 'Mara' });
  sheet.tap('Party');
  write();
  sheet.fill('Card name', 'Sea Legs');
  sheet.reload();
  write();
  sheet.tap('Give this card');
  sheet.tap(/^Mara/);
  expect(sheet.button(/^Use Sea Legs/)).toBeInTheDocument();
});
