import { type Change, counts, type Line } from './entry.ts';
import type { Journal } from './journal.ts';

export const SAME_HIT_MS = 10_000;

function hitOf(change: Change): string | undefined {
  if (change.type === 'takeRawDamage') return `raw ${change.raw}`;
  return change.type === 'takeStress' || change.type === 'takeDamage' ? `${change.type} ${change.amount}` : undefined;
}

/**
 * When the latest action is a hit that the GM and the player have both just entered: the player's line. Either of them
 * may undo that one, and if both do, it is still undone once.
 */
export function doubledHit({ lines }: Journal): Line | undefined {
  const latest = lines.findLast(counts);
  const hit = latest?.by && hitOf(latest.action);
  if (!latest || !hit) return undefined;
  const twin = lines.findLast((line) => line !== latest && line.refusal === undefined && hitOf(line.action) === hit);
  if (!twin?.by || twin.off || Math.abs(latest.at - twin.at) > SAME_HIT_MS) return undefined;
  const pair = [latest, twin];
  return pair.some((line) => line.by?.role === 'gm') ? pair.find((line) => line.by?.role === 'player') : undefined;
}
