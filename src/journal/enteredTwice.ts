import { isPlay } from '../rules/action.ts';
import { type Change, isAction, isSwitchable, type Line } from './entry.ts';
import type { Journal } from './journal.ts';

/** How far apart the GM and a player may enter one event. */
export const SAME_EVENT_MS = 30_000;
/** How much later play a pair stays on offer through. */
const STILL_OFFERED_MS = 120_000;

/** Two people word one event differently, and each device makes up its own ids. */
const INCIDENTAL = ['note', 'cause', 'tapped', 'opens', 'answers', 'id'];

function eventOf(change: Change): string | undefined {
  if (!isAction(change) || !(isPlay(change) || change.type === 'saveCard')) return undefined;
  // A turn in a fight has a name, and the rules end it once.
  if (change.type === 'endTurn' && change.answers !== undefined) return undefined;
  return JSON.stringify(change, (field, value: unknown) => (INCIDENTAL.includes(field) ? undefined : value));
}

/**
 * The latest thing that the GM and the player have both entered, and that still counts twice: the player's line. Either
 * of them may undo that one, and if both do, it is still undone once.
 */
export function enteredTwice({ lines }: Journal): Line | undefined {
  const since = (lines.at(-1)?.at ?? 0) - STILL_OFFERED_MS;
  const recent = lines.filter((line) => line.at >= since && isSwitchable(line));
  const unpaired = recent.filter(({ by }) => by?.role === 'gm');
  if (unpaired.length === 0) return undefined;

  for (const line of recent.filter(({ by }) => by?.role === 'player').toReversed()) {
    const event = eventOf(line.action);
    const index = unpaired.findLastIndex(
      ({ at, action }) => Math.abs(at - line.at) <= SAME_EVENT_MS && eventOf(action) === event,
    );
    const [twin] = event === undefined || index === -1 ? [] : unpaired.splice(index, 1);
    if (twin && !twin.off && !line.off) return line;
  }
  return undefined;
}
