import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { dismissRefusal, useOverlays } from './overlay.ts';

const WIDTH = 320;
const GAP = 8;
const ROOM_ABOVE = 150;
const SHOWN_MS = 9000;

function placeNear(near: DOMRect | undefined): CSSProperties {
  const width = Math.min(WIDTH, innerWidth - 2 * GAP);
  const centre = near ? near.left + near.width / 2 : innerWidth / 2;
  const left = Math.max(GAP, Math.min(centre - width / 2, innerWidth - width - GAP));
  if (!near) return { width, left, top: innerHeight / 3 };
  // Above, where the hand that tapped doesn't hide it.
  return near.top > ROOM_ABOVE
    ? { width, left, bottom: innerHeight - near.top + GAP }
    : { width, left, top: near.bottom + GAP };
}

/** The reason for a refusal. It floats, so that nothing moves, and lets taps through. */
export function RefusalNote(): ReactNode {
  const shownRefusal = useOverlays((state) => state.shownRefusal);
  useEffect(() => {
    if (!shownRefusal) return undefined;
    const timer = setTimeout(dismissRefusal, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shownRefusal]);

  if (!shownRefusal) return null;
  return (
    <div
      className="pointer-events-none fixed z-30 flex justify-center print:hidden"
      style={placeNear(shownRefusal.near)}
    >
      <p role="alert" className="rounded-xl border border-card bg-ink px-4 py-3 font-semibold text-card">
        {shownRefusal.text}
      </p>
    </div>
  );
}
