import { render, screen } from '@testing-library/react';
import type { ReactNode } from 'react';
import type { Character } from '../../../src/rules/character.ts';
import { store } from '../../../src/store/store.ts';
import { Overlays } from '../../../src/ui/controls/Overlays.tsx';
import { Subject } from '../../../src/ui/pieces/Subject.tsx';
import { addCharacter } from '../../support/tabs.ts';

/** Puts a character in the app's real store, shows these components for it, and returns its id. */
export function mount(components: ReactNode, fields: Partial<Character> = {}): string {
  const id = addCharacter(store, fields);
  render(
    <>
      <Subject id={id}>{components}</Subject>
      <Overlays />
    </>,
  );

  return id;
}

export const button = (name: string | RegExp) => screen.getByRole('button', { name });
export const checkbox = (name: string) => screen.getByRole('checkbox', { name });
export const checked = () => screen.queryAllByRole('checkbox', { checked: true }).length;
