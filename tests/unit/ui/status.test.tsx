import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { COMBINED, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { store } from '../../../src/store/store.ts';
import { Header } from '../../../src/ui/screens/sheet/Header.tsx';
import { CHOSEN_DEATH, damage, REST, stress } from '../../support/actions.ts';
import { mount } from './mount.tsx';

test.each([
  { rules: STARS, actions: [stress(4)], words: '−2✦' },
  { rules: STARS, actions: [stress(8)], words: 'Out' },
  { rules: STARS, actions: [stress(8), REST], words: 'Steady' },
  { rules: PRESSURE, actions: [stress(5)], words: 'Full' },
  { rules: PRESSURE, actions: [stress(6)], words: 'Stress Break Full' },
  { rules: PRESSURE, actions: [damage(5)], words: 'Down' },
  { rules: COMBINED, actions: [stress(13)], words: 'Out Down · Stress Break' },
  { rules: COMBINED, actions: [stress(13), ...CHOSEN_DEATH], words: 'Dead' },
])('one live status follows the store to $words, and holds nothing else', ({ rules, actions, words }) => {
  const id = mount(<Header />, { rules });
  const status = screen.getByRole('status', { name: 'Status' });
  for (const action of actions) act(() => void store.act(id, action));
  expect(status.textContent).toBe(words);
});
