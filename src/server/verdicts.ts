import { holdsCharacter, nextSeq } from '../journal/journal.ts';
import { verdictFor } from '../rules/campaign/verdicts.ts';
import type { Refusal } from '../rules/refusal.ts';
import { latestRequest } from '../rules/requests.ts';
import { Changes } from './changes.ts';
import { Room } from './room.ts';
import type { StoredSeat } from './tableDatabase.ts';

/** Says whether this character's roll beat a hidden difficulty, which their own device doesn't have. */
export function judgeRoll(changes: Changes, seat: StoredSeat): void {
  const { writer, context } = changes.room;
  const journal = changes.journalFor(seat, writer);
  if (!holdsCharacter(journal) || !latestRequest(journal.character, 'verdict')) return;
  const { campaign } = changes.room;
  const action = campaign && verdictFor(campaign.journal.character, journal.character);
  if (action)
    changes.append(seat, { writer, seq: nextSeq(journal, writer), at: context.now(), by: { role: 'gm' }, action });
}

/** For rolls that reached the server before their difficulty did, or came back with a restored journal. */
export function judgeWaitingRolls(room: Room): Refusal | undefined {
  const changes = new Changes(room);
  for (const seat of room.characters) if (latestRequest(seat.journal.character, 'verdict')) judgeRoll(changes, seat);
  return changes.commit();
}
