// @vitest-environment jsdom
import './jsdomGaps.ts';
import { act, fireEvent } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { desk } from '../../../src/store/store.ts';
import { DeathRoll } from '../../../src/ui/sheet/dialogs/DeathRoll.tsx';
import { LastTask } from '../../../src/ui/sheet/dialogs/LastTask.tsx';
import { STARS_WITH_DEATH_ROLL } from '../../support/characters.ts';
import { shown } from '../../support/tabs.ts';
import { button, mount } from './mount.tsx';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pause = () => act(() => void vi.runOnlyPendingTimers());

test('a double tap on the GM’s call is not the player’s consent to a death roll', () => {
  const id = mount(<DeathRoll />, { rules: STARS_WITH_DEATH_ROLL, stress: 8 });
  fireEvent.click(button('The GM calls for it'));
  fireEvent.click(button('Consent and roll'));
  expect(shown(desk, id).deathRoll).toBe('called');
  pause();
  fireEvent.click(button('Consent and roll'));
  expect(shown(desk, id).deathRoll).not.toBe('called');
});

test('a double tap on asking the GM is not the GM’s approval of a death', () => {
  const id = mount(<LastTask />);
  fireEvent.click(button('Ask the GM'));
  fireEvent.click(button('The GM approves'));
  expect(shown(desk, id).dead).toBe(false);
  pause();
  fireEvent.click(button('The GM approves'));
  expect(shown(desk, id).dead).toBe(true);
});
