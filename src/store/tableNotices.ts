import { counts, idOf, type Line } from '../journal/entry.ts';
import { Summary } from '../journal/summary.ts';
import { nameOf } from '../rules/words.ts';
import type { StoreState } from './state.ts';

// What a player must be told when the table changes a sheet in a way that the result bar wouldn't show.

/** This device's actions that seemed to count, until the server put somebody else's before them. */
function newlyRefused({ sheets, campaigns, membership }: StoreState, before: StoreState): Line[] {
  return (membership?.seats ?? []).flatMap((id) => {
    const [now, then] = [sheets[id] ?? campaigns[id], before.sheets[id] ?? before.campaigns[id]];
    if (!now || !then?.pending || now === then) return [];
    return now.journal.lines.filter(
      (line) =>
        line.refusal !== undefined &&
        // Whoever ends a turn second has lost nothing.
        line.action.type !== 'endTurn' &&
        then.journal.lines.some((earlier) => idOf(earlier) === idOf(line) && counts(earlier)),
    );
  });
}

function refusalNotice(state: StoreState, before: StoreState): string | undefined {
  const [first, ...rest] = newlyRefused(state, before);
  const more = rest.length > 0 ? ` Nor did ${rest.length} more: see History.` : '';
  return first && `Didn’t count: ${first.text} ${first.refusal}${more}`;
}

/** The sheet closes under the player's finger. */
function binNotice({ sheets, membership }: StoreState, before: StoreState): string | undefined {
  const sheet = (membership?.role === 'player' ? membership.seats : [])
    .map((id) => sheets[id])
    .find((one) => one?.character.binned && before.sheets[one.id]?.character.binned === false);
  const line = sheet?.journal.lines.findLast(({ action }) => action.type === 'bin' || action.type === 'swap');
  if (line?.by?.role !== 'gm') return undefined;
  const deed = line.action.type === 'swap' ? 'replaced it with an imported one' : 'deleted it';
  return `${nameOf(sheet?.character)}’s sheet is in the bin, because the GM ${deed}. You can restore it under Characters.`;
}

/** The whole table hears of a teammate's death, and of their last task. */
export function deathNotice(fresh: Summary[], known: Record<string, Summary>, own: string[]): string | undefined {
  const fallen = fresh.find(
    ({ id, mood }) => mood === 'dead' && known[id] && known[id].mood !== 'dead' && !own.includes(id),
  );
  return fallen && `${fallen.name} has died.${fallen.epitaph ? ` “${fallen.epitaph}”` : ''}`;
}

export function noticeOfChange(state: StoreState, before: StoreState): string | undefined {
  return binNotice(state, before) ?? refusalNotice(state, before);
}
