import type { ReactNode } from 'react';
import { enteredTwice } from '../../journal/enteredTwice.ts';
import { type Change, idOf } from '../../journal/entry.ts';
import { store } from '../../store/store.ts';
import { Button } from '../controls/Button.tsx';
import { succeeded } from '../controls/overlay.ts';
import { holdOffTaps } from '../controls/tapGuard.ts';
import { useElapsed } from '../controls/useElapsed.ts';
import { useSheet, useSheetId } from './context.ts';

const OFFERED_MS = 60_000;

const EVENTS: Partial<Record<Change['type'], string>> = {
  takeStress: 'hit',
  takeDamage: 'hit',
  takeRawDamage: 'hit',
  eraseStress: 'correction',
  fadeStress: 'recovery',
  heal: 'healing',
  boon: 'boon',
  quickRest: 'Quick Rest',
  endTurn: 'turn',
  useCard: 'card',
  saveCard: 'card',
  count: 'count',
  earn: 'experience',
  spend: 'spending',
};

function Offer({ target, event }: { target: string; event: string }): ReactNode {
  const id = useSheetId();
  const lapsed = useElapsed(OFFERED_MS);
  return (
    !lapsed && (
      <Button
        ref={holdOffTaps}
        look="grave"
        className="shrink-0"
        onClick={() => succeeded(store.act(id, { type: 'undo', target }))}
      >
        Same {event}? Count once
      </Button>
    )
  );
}

export function CountOnce(): ReactNode {
  const line = useSheet(({ id, journal }) => (store.isSeated(id) ? enteredTwice(journal) : undefined));
  return line && <Offer key={idOf(line)} target={idOf(line)} event={EVENTS[line.action.type] ?? 'action'} />;
}
