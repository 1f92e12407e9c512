import { type ReactNode, useEffect, useState } from 'react';
import { idOf } from '../../journal/entry.ts';
import { doubledHit } from '../../journal/sameHit.ts';
import { desk } from '../../store/store.ts';
import { Button } from '../controls/Button.tsx';
import { succeeded } from '../controls/overlay.ts';
import { useSheet, useSheetId } from '../sheet/context.ts';

const OFFERED_MS = 60_000;

function Offer({ target }: { target: string }): ReactNode {
  const id = useSheetId();
  const [lapsed, setLapsed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLapsed(true), OFFERED_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    !lapsed && (
      <Button look="grave" className="shrink-0" onClick={() => succeeded(desk.act(id, { type: 'undo', target }))}>
        Same hit? Count once
      </Button>
    )
  );
}

export function SameHit(): ReactNode {
  const target = useSheet(({ id, journal }) => {
    const line = desk.isSeated(id) ? doubledHit(journal) : undefined;
    return line && idOf(line);
  });
  return target && <Offer key={target} target={target} />;
}
