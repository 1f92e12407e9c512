import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { browserKeys } from '../../../src/storage/keys.ts';
import { store } from '../../../src/store/store.ts';
import { StressPanel } from '../../../src/ui/screens/sheet/StressPanel.tsx';
import { stress } from '../../support/actions.ts';
import { starter } from '../../support/characters.ts';
import { openTab, shown } from '../../support/tabs.ts';
import { button, checkbox, checked, mount } from './mount.tsx';

test('tapping a bubble marks up to it, in the store and in localStorage', async () => {
  const id = mount(<StressPanel />);
  await userEvent.click(checkbox('Stress 3'));
  expect([checked(), shown(store, id).stress, shown(openTab(browserKeys), id).stress]).toEqual([3, 3, 3]);
});

test('the bubbles and the current band follow a change made in the store', () => {
  const id = mount(<StressPanel />, { rules: STARS });
  act(() => void store.act(id, stress(4)));
  expect(checked()).toBe(4);
  expect(screen.getByRole('generic', { current: true }).textContent).toBe('−2✦');
});

test('a card that adds a box adds a bubble', () => {
  mount(<StressPanel />, { rules: PRESSURE, cards: [starter('Deep Reserves')] });
  expect(screen.getAllByRole('checkbox')).toHaveLength(6);
});

test.each([
  { name: 'Stars', rules: STARS, offered: ['Boon', 'Rest'] },
  { name: 'Pressure', rules: PRESSURE, offered: ['Quick Rest', 'Downtime'] },
])('$name offers only its own ways to recover', ({ rules, offered }) => {
  mount(<StressPanel />, { rules });
  const buttons = screen.getAllByRole('button', { name: /Boon|Rest|Downtime/ });
  expect(buttons.map(({ textContent }) => textContent)).toEqual(offered);
});

test('a refused tap says why, and leaves the track as it was', async () => {
  mount(<StressPanel />, { stress: 8 });
  await userEvent.click(button('Quick Rest'));
  expect(screen.getByRole('alert').textContent).toContain('Only a full Rest ends being out.');
  expect(checked()).toBe(8);
});

test('erasing while out waits for a yes', async () => {
  mount(<StressPanel />, { stress: 8 });
  await userEvent.click(checkbox('Stress 2'));
  expect(checked()).toBe(8);
  await userEvent.click(button('Erase as a correction'));
  expect(checked()).toBe(2);
});
