import type { ToServer } from '../formats/messages.ts';
import { NOT_YOURS } from '../journal/permissions.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { takeEntries } from './entries.ts';
import { compare, judgeRestore, restore } from './restoring.ts';
import type { Device, Room } from './room.ts';
import { approve, bring, claim, hand, release, removePlayer, setName, turnAway, withdrawClaim } from './seating.ts';
import { newCode, newKey } from './secrets.ts';
import { holds } from './visibility.ts';

const KEPT = 'Your characters are still on this device.';

/** Every message has a line here, so that a new one can't be left open by mistake. */
const OPEN_TO: Record<ToServer['type'], 'anyone' | 'gm' | 'player'> = {
  entries: 'anyone',
  compare: 'anyone',
  bring: 'anyone',
  restore: 'anyone',
  release: 'anyone',
  claim: 'player',
  withdrawClaim: 'player',
  setName: 'player',
  leave: 'player',
  hand: 'gm',
  approve: 'gm',
  judgeRestore: 'gm',
  turnAway: 'gm',
  removePlayer: 'gm',
  setRules: 'gm',
  changeCode: 'gm',
  deleteTable: 'gm',
};

/** Carries out one checked message from a device in this room. */
export function handle(room: Room, device: Device, message: ToServer): Refusal | void {
  const { member } = device;
  const openTo = OPEN_TO[message.type];
  if (member.role === 'watcher') return refuse('This screen only watches the table.');
  if (openTo !== 'anyone' && openTo !== member.role)
    return refuse(`Only ${openTo === 'gm' ? 'the GM' : 'a player'} can do that.`);

  switch (message.type) {
    case 'entries':
      return takeEntries(room, device, { ...member, role: member.role }, message);

    case 'compare':
      // The host's `brink delete` runs in another process, so this is where a running server learns of it.
      if (!room.context.database.hasTable(room.table.id))
        return room.dismiss([...room.devices], `The server’s host deleted the table. ${KEPT}`);
      return compare(room, device, message.checksums);
    case 'bring':
      return bring(room, device, message);
    case 'judgeRestore':
      return judgeRestore(room, message);
    case 'withdrawClaim':
      return withdrawClaim(room, device);
    case 'setName':
      return setName(room, device, message.name);
    case 'approve':
      return approve(room, message);
    case 'restore':
    case 'release': {
      const seat = room.seats.get(message.id);
      if (!seat) return undefined;
      if (!holds(member, seat)) return NOT_YOURS;
      return message.type === 'restore' ? restore(room, device, seat, message.journal) : release(room, [seat]);
    }
    case 'claim':
      return claim(room, device, message.id);
    case 'leave':
      release(room, room.seatsOf(member.id));
      return removePlayer(room, member.id, `You left the table. ${KEPT}`);
    case 'hand':
      return hand(room, message.seats);
    case 'turnAway':
      return turnAway(room, message);
    case 'removePlayer':
      return removePlayer(room, message.member, `The GM removed you from the table. ${KEPT}`);
    case 'setRules':
      return room.saveTable({ rules: message.rules, kit: message.kit });
    case 'changeCode':
      room.saveTable({ code: newCode(), showSecret: newKey() });
      return room.dismiss(room.devicesOf('watcher'), 'The GM changed the table’s code, and this link with it.');
    case 'deleteTable':
      room.context.database.deleteTable(room.table.id);
      return room.dismiss([...room.devices], `The GM deleted the table. ${KEPT}`);
  }
}
