import { TABLE_LIMITS, type ToServer } from '../formats/messages.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { watcherWith } from './admission.ts';
import { GroupCommit } from './groupCommit.ts';
import { handle } from './handle.ts';
import type { Member } from './tableDatabase.ts';
import { type Device, type ServerContext, Room } from './room.ts';
import { hashOf } from './secrets.ts';

const UNPLAYED_MS = 30 * 24 * 3_600_000;

export interface Connection {
  receive(message: ToServer): void;
  showFault(error: unknown): void;
  /** The transport has gone. */
  end(): void;
}

/** Every table in this process, whatever carries the messages. A table is in memory only while somebody is connected. */
export class Host {
  readonly context: ServerContext;
  readonly #rooms = new Map<string, Room>();

  constructor(context: Omit<ServerContext, 'started' | 'commits'>) {
    const commits = new GroupCommit(context.database, (work) => context.transport.soon(work));
    this.context = { ...context, started: context.now(), commits };
  }

  /** Deletes tables that were started and never played at, once everyone has been away for a month. */
  expireTables(): void {
    const { database, now } = this.context;
    for (const id of database.unplayedTables(now() - UNPLAYED_MS)) if (!this.#rooms.has(id)) database.deleteTable(id);
  }

  identify(key: string): Member | Refusal {
    const member = this.context.database.memberWithKey(hashOf(key)) ?? watcherWith(this.context.database, key);
    if (!member)
      return refuse(
        'The server doesn’t know this device. The table was deleted, its data was lost, or the GM removed you.',
        'unknown',
      );
    const tabs = this.#rooms.get(member.table)?.devicesOf(member.id).length ?? 0;
    return tabs < TABLE_LIMITS.tabsPerDevice ? member : refuse('Brink is open in too many tabs. Close some.', 'busy');
  }

  connect(device: Device): Connection {
    const { table, id } = device.member;
    const markSeen = (): void => this.context.database.markSeen(table, id, this.context.now());
    // First, since a device left in the room by a failed write would seem live for ever.
    markSeen();
    const room = this.#rooms.get(table) ?? new Room(this.context, table);
    this.#rooms.set(table, room);
    const { commits } = this.context;
    commits.finish(room);
    room.devices.add(device);
    room.readPlayers();
    room.showView();
    room.showParty(device);
    return {
      receive(message) {
        commits.finish(room);
        const refusal = room.devices.has(device) ? handle(room, device, message) : undefined;
        if (refusal) device.send({ type: 'notice', text: refusal.refused });
      },
      showFault: (error) => room.showFault(device, error),
      end: () => {
        commits.finish(room);
        const wasHere = room.devices.delete(device);
        if (room.devices.size === 0 && this.#rooms.get(table) === room) this.#rooms.delete(table);
        for (const [character, restore] of room.restores)
          if (restore.device === device) room.restores.delete(character);
        if (!wasHere) return;
        try {
          markSeen();
          room.readPlayers();
        } finally {
          room.showView();
        }
      },
    };
  }
}
