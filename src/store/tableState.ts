import { create } from 'zustand';
import type { TableView } from '../formats/messages.ts';
import { NO_SCENE, type ShownScene } from '../journal/shownScene.ts';
import type { Summary } from '../journal/summary.ts';
import type { ConnectionState } from '../table/session.ts';

export interface TableState {
  connection: ConnectionState;
  view: TableView | undefined;
  summaries: Record<string, Summary>;
  scene: ShownScene;
  notice: string | undefined;
  /** A character that the GM has just given this player. */
  handed: string | undefined;
}

export const NO_TABLE = {
  connection: { kind: 'connecting' },
  view: undefined,
  summaries: {},
  scene: NO_SCENE,
  handed: undefined,
} satisfies Partial<TableState>;

export const useTable = create<TableState>(() => ({ ...NO_TABLE, notice: undefined }));

export function isConnected({ connection }: TableState): boolean {
  return connection.kind === 'live' || connection.kind === 'behind';
}

/** Whether the character's player has a device at the table right now. */
export function playerIsLive(state: TableState, id: string): boolean {
  const { view } = state;
  return isConnected(state) && (view?.players.some(({ member, live }) => live && member === view.owners[id]) ?? false);
}

/** The characters at the table, as a player was last told of them. */
export function summariesOf({ view, summaries }: Pick<TableState, 'view' | 'summaries'>): Summary[] {
  return Object.keys(view?.owners ?? summaries)
    .flatMap((id) => summaries[id] ?? [])
    .filter(({ binned }) => !binned)
    .toSorted((one, other) => one.seat - other.seat);
}

export function withSummaries(known: Record<string, Summary>, fresh: Summary[]): Record<string, Summary> {
  return { ...known, ...Object.fromEntries(fresh.map((summary) => [summary.id, summary])) };
}
