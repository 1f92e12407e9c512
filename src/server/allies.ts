import { TABLE_LIMITS } from '../formats/messages.ts';
import { appendIfAllowed } from '../journal/append.ts';
import { type Change, type Entry, idOf, isAction, isSwitch, isSwitchable, targetOf } from '../journal/entry.ts';
import { hasSeen, type Journal } from '../journal/journal.ts';
import { allyOf, benefitOf } from '../rules/allies.ts';
import { Character } from '../rules/character.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import { nameOf } from '../rules/words.ts';
import type { Changes } from './changes.ts';
import type { Member } from './tableDatabase.ts';
import { idFrom } from './secrets.ts';
import { holds } from './visibility.ts';

/** The teammate whom this entry pays to help, or whose help it undoes or redoes. */
export function allyHelpedBy(entry: Entry, { lines }: Journal): string | undefined {
  return allyOf((targetOf(entry.action, lines) ?? entry).action);
}

/**
 * A player's device sends only the payment for a boon or boost. This works out the boon or boost from it and appends that to the
 * teammate's sheet, or says why the teammate can't take it. A device that holds both sheets has changed both itself.
 */
export function helpAlly(
  changes: Changes,
  member: Member,
  giver: { id: string; journal: Journal<Character> },
  entry: Entry,
): Refusal | undefined {
  const { lines, character } = giver.journal;
  const { batch, action: payment } = targetOf(entry.action, lines) ?? entry;
  const seat = changes.room.character(allyOf(payment) ?? '');
  if (member.role === 'gm' || batch === undefined || !isAction(payment) || (seat && holds(member, seat)))
    return undefined;
  if (!seat) return isSwitch(entry.action) ? undefined : refuse('That character isn’t at the table.');

  const writer = idFrom(`${giver.id}:${idOf(entry)}`);
  changes.loadHistory(seat);
  const journal = changes.journalFor(seat, writer);
  const name = nameOf(journal.character);
  const given = journal.lines.find((line) => line.batch === batch && isSwitchable(line));
  let action: Change | undefined;
  if (isSwitch(entry.action)) action = { type: entry.action.type, target: given ? idOf(given) : '' };
  else if (!given) action = benefitOf(character, payment, journal.character);
  if (!action || hasSeen(journal, { writer, seq: 1 })) return undefined;
  if (seat.stored.writers >= TABLE_LIMITS.writersForAllies)
    return refuse(`${name} can take no more boons or boosts at a table.`);

  const by = { role: 'ally', member: member.id, name: nameOf(character) } as const;
  const benefit = { writer, seq: 1, at: entry.at, by, batch: isSwitch(action) ? undefined : batch, action };
  const trial = appendIfAllowed(journal, benefit);
  if (!isRefusal(trial)) {
    changes.append(seat, benefit);
    return undefined;
  }
  if (!isSwitch(action)) return refuse(`${name}: ${trial.refused}`);
  // The reason could quote the teammate's history.
  return trial.kind === 'idle' ? undefined : refuse(`It can’t be ${action.type}ne on ${name}’s sheet now.`);
}
