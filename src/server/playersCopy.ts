import { counts, idOf, isAction, isSwitch, type Line } from '../journal/entry.ts';
import type { Journal } from '../journal/journal.ts';
import { replay } from '../journal/replay.ts';
import { deedOn, Played } from '../rules/played.ts';
import { same } from '../rules/same.ts';

const UNCONFIRMED = 'From the player’s device: ';
const LONGEST_TEXT = 19_000;

/** How the rules would begin this line's sentence. */
function openingOf(character: Played, { action }: Line): string {
  if (isSwitch(action)) return action.type === 'undo' ? 'Undid “' : 'Redid “';
  return isAction(action) ? deedOn(character, action) : UNCONFIRMED;
}

/**
 * A whole journal from a player's device, which speaks only for that player. Each line is theirs, unless the table's
 * own copy has the same one, and a sentence that the rules wouldn't have written says where it came from.
 */
export function asPlayersOwn(offered: Journal, ours?: Journal): Journal {
  const known = new Map(ours?.lines.map((line) => [idOf(line), line]));
  let character = offered.base;
  const lines = offered.lines.map((line): Line => {
    const isTrue =
      line.refusal !== undefined ||
      [openingOf(character, line), UNCONFIRMED].some((words) => line.text.startsWith(words));
    if (counts(line)) character = replay(character, [line]) ?? character;
    const twin = known.get(idOf(line));
    if (twin && same(twin.action, line.action) && twin.off === line.off) return twin;
    return {
      ...line,
      by: { role: 'player' },
      text: isTrue ? line.text : UNCONFIRMED + line.text.slice(0, LONGEST_TEXT),
    };
  });
  return { ...offered, lines };
}
