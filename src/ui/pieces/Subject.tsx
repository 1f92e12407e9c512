import { type ReactNode } from 'react';
import { useCharacterStore } from '../../store/store.ts';
import { SubjectContext } from './context.ts';

/** Makes one character the subject of everything inside, for as long as the character exists. */
export function Subject({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const exists = useCharacterStore((state) => id in state.sheets);

  return exists && <SubjectContext value={{ id }}>{children}</SubjectContext>;
}
