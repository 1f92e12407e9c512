import { createContext, use } from 'react';
import type { Character } from '../../rules/character.ts';
import { type Look, lookOf } from '../../rules/look.ts';
import { latestRequest, type RequestKind, type RequestOf } from '../../rules/requests.ts';
import { nameOf } from '../../rules/words.ts';
import type { StoreState, Sheet } from '../../store/state.ts';
import { store, useCharacterStore } from '../../store/store.ts';

export interface Subject {
  id: string;
  /** A character from a link, who is only looked at and isn't in this browser. */
  visitor?: Character;
}

export const SubjectContext = createContext<Subject>({ id: '' });

export function useSheetId(): string {
  return use(SubjectContext).id;
}

export function useReadOnly(): boolean {
  return use(SubjectContext).visitor !== undefined;
}

function sheetIn(state: StoreState, id: string): Sheet {
  const sheet = state.sheets[id];
  // A selector can run just after its sheet is deleted. React drops that error, and the parent unmounts the component.
  if (!sheet) throw new Error('A component outlived its sheet.');
  return sheet;
}

export function useSheet<Selected>(select: (sheet: Sheet) => Selected): Selected {
  const id = useSheetId();
  return useCharacterStore((state) => select(sheetIn(state, id)));
}

/** Subscribes to one thing about the character in view, or to the whole character. */
export function useCharacter<Selected = Character>(select = (whole: Character) => whole as Selected): Selected {
  const { id, visitor } = use(SubjectContext);
  return useCharacterStore((state) => select(visitor ?? sheetIn(state, id).character));
}

export function useField<Field extends keyof Character>(field: Field): Character[Field] {
  return useCharacter((character) => character[field]);
}

export function useName(unnamed?: string): string {
  return useCharacter((character) => nameOf(character, unnamed));
}

export function useColour(): Look['colour'] {
  return useCharacter((character) => lookOf(character).colour);
}

/** The newest open request of this kind. */
export function useRequest<Kind extends RequestKind>(kind: Kind): RequestOf<Kind> | undefined {
  return useCharacter((character) => latestRequest(character, kind));
}

/** For event handlers, which need the character as it is at the tap. */
export function characterNow(id: string): Character {
  return sheetIn(store.state.getState(), id).character;
}
