import { type ComponentProps, type MouseEvent, useRef, useState } from 'react';
import { clamp } from '../../rules/numbers.ts';

/** A pointer that has moved less than this is still a tap. */
const DRAG_PX = 8;
/** As in the `thumb` utility. */
const THUMB_REM = 3;

function levelUnder({ currentTarget, clientX }: MouseEvent, max: number): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  const thumb = THUMB_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return clamp(Math.round(((clientX - left - thumb / 2) / (width - thumb)) * max), 0, max);
}

/**
 * Handlers for a range from 0 to `max`, and the level that a drag is previewing. Left to itself, Chromium moves a range
 * as soon as a finger lands, even to scroll, and reports no release when a drag ends where it began.
 */
export function useRangeDrag(
  max: number,
  onPick: (level: number) => void,
): [dragged: number | undefined, handlers: ComponentProps<'input'>] {
  const [dragged, setDragged] = useState<number>();
  const landed = useRef<{ x: number; y: number }>(undefined);
  const moved = useRef(false);

  function letGo(): void {
    landed.current = undefined;
    setDragged(undefined);
  }

  const handlers: ComponentProps<'input'> = {
    onPointerDown({ button, currentTarget, pointerId, clientX, clientY }) {
      if (button !== 0) return;
      currentTarget.setPointerCapture(pointerId);
      landed.current = { x: clientX, y: clientY };
      moved.current = false;
    },
    onPointerMove(event) {
      if (!landed.current) return;
      const along = Math.abs(event.clientX - landed.current.x);
      moved.current ||= along > Math.max(DRAG_PX, Math.abs(event.clientY - landed.current.y));
      if (moved.current) setDragged(levelUnder(event, max));
    },
    onPointerUp(event) {
      if (landed.current) onPick(levelUnder(event, max));
      letGo();
    },
    // The browser has taken the finger for a scroll, but may go on moving the range until it lifts.
    onPointerCancel: () => setDragged(undefined),
    onTouchEnd: letGo,
    onTouchCancel: letGo,
    onMouseUp: letGo,
    // Some browsers follow a touch with this, and would move the range again.
    onMouseDown(event) {
      event.preventDefault();
      event.currentTarget.focus({ preventScroll: true });
    },
    // With no pointer down, this is an arrow key or a screen reader.
    onChange({ currentTarget }) {
      if (!landed.current) onPick(currentTarget.valueAsNumber);
    },
  };
  return [dragged, handlers];
}
