import type { TableView } from '../../../formats/messages.ts';
import { isLiving } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import type { Sheet } from '../../../store/state.ts';

/** "Sam (Mara)". One who has given no name goes by the player named on their sheet, or else by a number. */
export function playerName(view: TableView, sheets: Sheet[], member: string): string {
  const held = sheets.filter(({ id }) => view.owners[id] === member).map(({ character }) => character);
  const living = held.filter(isLiving).map((character) => nameOf(character));
  const index = view.players.findIndex((player) => player.member === member);
  const name = view.players[index]?.name || held.find(({ player }) => player !== '')?.player || `Player ${index + 1}`;
  return `${name} (${living.join(', ') || (held.length > 0 ? 'between characters' : 'no character yet')})`;
}
