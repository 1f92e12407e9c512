import { type ReactNode, useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import type { Character } from '../../../rules/character.ts';
import { store } from '../../../store/store.ts';
import { PaperSheet } from './PaperSheet.tsx';

/** Puts `pages` on paper in place of the screen, however printing was asked for. It costs nothing until then. */
export function OnPaper({ pages }: { pages: () => ReactNode }): ReactNode {
  const [printings, setPrintings] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const prepare = (): void => {
      // The browser lays out the pages as soon as this event returns.
      flushSync(() => {
        store.drafts.commit();
        setPrintings((count) => count + 1);
      });
      // Kept until the next touch, since a print preview may go on reading the page after `afterprint`.
      addEventListener('pointerdown', () => setPrintings(0), { ...options, once: true });
    };
    addEventListener('beforeprint', prepare, options);
    matchMedia('print').addEventListener('change', ({ matches }) => matches && prepare(), options);
    return () => listening.abort();
  }, []);
  return printings > 0 && createPortal(<div className="when-printed">{pages()}</div>, document.body);
}

export function WhenPrinted({ characters, notes }: { characters: () => Character[]; notes: boolean }): ReactNode {
  return (
    <OnPaper
      pages={() =>
        characters().map((character, index) => (
          <PaperSheet key={index} character={character} marks="now" notes={notes} />
        ))
      }
    />
  );
}
