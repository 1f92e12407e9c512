import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { PRESSURE } from '../../../src/rules/ruleSet.ts';
import { store } from '../../../src/store/store.ts';
import { HpPanel } from '../../../src/ui/screens/sheet/HpPanel.tsx';
import { ResultBar } from '../../../src/ui/screens/sheet/ResultBar.tsx';
import { stress } from '../../support/actions.ts';
import { PRESSURE_WITH_RESIST } from '../../support/characters.ts';
import { shown } from '../../support/tabs.ts';
import { button, checkbox, checked, mount } from './mount.tsx';

test('tapping a held pip is damage, and tapping an empty one heals, in the store', async () => {
  const id = mount(<HpPanel />);
  await userEvent.click(checkbox('HP 3'));
  expect([checked(), shown(store, id).hp]).toEqual([3, 3]);
  await userEvent.click(checkbox('HP 4'));
  expect([checked(), shown(store, id).hp]).toEqual([4, 4]);
});

test('the pips and their number drain when stress overflows', () => {
  const id = mount(<HpPanel />, { rules: PRESSURE, stress: 4 });
  act(() => void store.act(id, stress(3)));
  expect(checked()).toBe(3);
  expect(screen.getByRole('region', { name: 'Hit points' }).textContent).toContain('3 of 5 HP');
});

test('a hit offers Resist, which gives a pip back until it is undone', async () => {
  mount(
    <>
      <HpPanel />
      <ResultBar />
    </>,
    { rules: PRESSURE_WITH_RESIST },
  );
  await userEvent.click(button('Take 2 damage'));
  await userEvent.click(button('Resist 1: +2 Stress'));
  expect(checked()).toBe(4);
  await userEvent.click(button(/^Undo: Resisted 1 damage/));
  expect(checked()).toBe(3);
});
