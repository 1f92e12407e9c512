import { NO_SCENE } from '../journal/shownScene.ts';
import { connect } from '../table/socket.ts';
import { withSummaries, type TableState } from './tableState.ts';

export interface Watched extends Pick<TableState, 'view' | 'summaries' | 'scene'> {
  isConnected: boolean;
  /** Why it will show no more. */
  ended?: string;
}

export const NOTHING_WATCHED: Watched = { view: undefined, summaries: {}, scene: NO_SCENE, isConnected: false };

/** Follows a table by a TV's key, and stores nothing. Returns the way to stop. */
export function watchTable(key: string, update: (change: (watched: Watched) => Watched) => void): () => void {
  const set = (changes: Partial<Watched>): void => update((watched) => ({ ...watched, ...changes }));
  const connection = connect(key, {
    connected: () => set({ isConnected: true, ended: undefined }),
    lost(refusal) {
      set({ isConnected: false });
      if (refusal)
        set({
          ended:
            refusal.kind === 'unknown'
              ? 'This link no longer opens a table. Ask the GM for the new one.'
              : refusal.refused,
        });
    },
    message(message) {
      if (message.type === 'view') set({ view: message.view });
      if (message.type === 'scene') set({ scene: message.scene });
      if (message.type === 'closed') set({ ended: message.reason });
      if (message.type === 'summaries')
        update((watched) => ({ ...watched, summaries: withSummaries(watched.summaries, message.summaries) }));
    },
    tick() {},
    wake: () => connection.restart(),
  });
  return () => connection.close();
}
