import type { Snapshot } from '../formats/file.ts';
import { copyOf } from '../rules/creation.ts';
import { differencesBetween } from '../rules/differences.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Desk } from './desk.ts';

/** An arriving character who is already in this browser. */
export interface Clash {
  arrival: Snapshot;
  /** The sheet that is here. */
  id: string;
}

export interface Arrivals {
  added: string[];
  clashes: Clash[];
}

/** Adds whoever is new, and leaves the rest for the player to decide. */
export function takeIn(desk: Desk, snapshots: Snapshot[]): Arrivals {
  const arrivals: Arrivals = { added: [], clashes: [] };
  desk.shelf.together(() => {
    const here = desk.shelf
      .all()
      .flatMap(({ id, view, isNewer }) => (view && !isNewer ? [{ id, character: view.character }] : []));
    for (const arrival of snapshots) {
      const { character, changed } = arrival;
      const twins = here.filter((held) => held.character.origin === character.origin);
      const twin = twins.find((held) => differencesBetween(held.character, character).length === 0);
      // A backup's bin only fills gaps: there is nothing to ask about a character that was deleted.
      if (character.binned && twin) continue;
      const inUse = character.binned ? undefined : [twin, ...twins].find((held) => held && !held.character.binned);
      if (inUse) arrivals.clashes.push({ arrival, id: inUse.id });
      else {
        const id = desk.create(() => character, changed);
        here.push({ id, character });
        arrivals.added.push(id);
      }
    }
  });
  return arrivals;
}

export function keepBoth(desk: Desk, { arrival }: Clash): string {
  return desk.create((id, seat) => copyOf(arrival.character, id, seat), arrival.changed);
}

/** The sheet in use now. It is no longer the clash's own if an earlier arrival has replaced that. */
function holderOf(desk: Desk, { arrival, id }: Clash): string {
  if (desk.shelf.folder(id).view?.character.binned === false) return id;
  const twins = desk.shelf.all().filter(({ view }) => view?.character.origin === arrival.character.origin);
  return twins.find(({ view }) => !view?.character.binned)?.id ?? id;
}

/** The old sheet goes to the bin as the new one comes out of it, in one gesture, so one undo swaps them back. */
export function replace(desk: Desk, clash: Clash): string | Refusal {
  const { arrival } = clash;
  const old = holderOf(desk, clash);
  const { seat, benched } = desk.shelf.folder(old).view?.character ?? arrival.character;
  const id = desk.create(() => ({ ...arrival.character, seat, benched, binned: true }), arrival.changed);
  if (desk.isSeated(old)) desk.bringToTable(id);
  const refusal = desk.actTogether([
    { id: old, change: { type: 'bin', binned: true } },
    { id, change: { type: 'bin', binned: false } },
  ]);
  return refusal ?? id;
}
