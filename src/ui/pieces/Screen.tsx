import { createContext, use, useEffect, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from '../controls/Button.tsx';
import { Star } from '../controls/Icon.tsx';
import { useAddress } from '../controls/address.ts';
import { focusHeading } from '../controls/focusHeading.ts';
import { openFor } from './dialogs.tsx';

const NAV_ITEM =
  'inline-flex min-h-11 min-w-11 items-center justify-center rounded-lg px-1 text-sm text-soft min-[22rem]:px-1.5 sm:px-3 sm:text-base';

export function NavLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  const here = useAddress().screen === to;
  return (
    <a
      href={`#/${to}`}
      aria-current={here ? 'page' : undefined}
      className={`${NAV_ITEM} ${here ? 'font-semibold underline underline-offset-8' : ''}`}
    >
      {children}
    </a>
  );
}

export function NavButton(props: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className={`${NAV_ITEM} aria-pressed:bg-ink aria-pressed:text-card aria-pressed:underline`}
      {...props}
    />
  );
}

/** Trouble with storage and messages from a table, which the app has every screen show. */
export const AlertsContext = createContext<ReactNode>(null);

interface ScreenProps {
  /** The page's title, which is also the name of a saved PDF. */
  title: string;
  nav?: ReactNode;
  /** The character whose settings the gear also opens. */
  sheetId?: string;
  /** Stays in view at the bottom. */
  dock?: ReactNode;
  children: ReactNode;
}

export function Screen({ title, nav, sheetId, dock, children }: ScreenProps): ReactNode {
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  return (
    <div className="flex min-h-dvh flex-col">
      <nav
        aria-label="Main"
        className="flex flex-wrap items-center border-b border-line justify-end pl-2 min-[25rem]:pl-4 sm:pr-3 sm:pl-6"
      >
        <span className="mr-auto flex items-center gap-1.5 font-serif text-xl font-bold">
          <span className="max-[28rem]:sr-only">Brink</span> <Star className="text-ember max-[23rem]:hidden" />
        </span>
        <NavLink to="characters">Characters</NavLink>
        {nav}
        <IconButton icon="settings" label="Settings" look="quiet" onClick={() => openFor(sheetId, 'Settings')} />
      </nav>
      <main ref={focusHeading} className="flex grow flex-col">
        {children}
      </main>
      {/* Where the whole dock would take too much room, its alerts stay in view alone. */}
      <footer className="sticky bottom-0 z-10 contents bg-card pb-[env(safe-area-inset-bottom)] sm:block roomy:block">
        {use(AlertsContext)}
        {dock}
      </footer>
    </div>
  );
}
