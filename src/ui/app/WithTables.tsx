import type { ReactNode } from 'react';
import { useDesk } from '../../store/store.ts';
import { useCaughtUp } from './catchUp.ts';
import { FromLater } from './FromLater.tsx';
import { tables } from './parts.ts';

/** Renders from the live-table part, which a device at a table fetches at once and any other only when idle. */
export function WithTables({ children }: { children: (part: NonNullable<typeof tables.now>) => ReactNode }): ReactNode {
  const atTable = useDesk((state) => state.membership !== undefined);
  return (
    (useCaughtUp() || atTable || tables.now) && (
      <FromLater quiet part={tables}>
        {children}
      </FromLater>
    )
  );
}
