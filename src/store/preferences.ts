import * as v from 'valibot';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { browserKeys } from '../storage/keys.ts';

const KEY = 'brink:preferences';

/** Anything unreadable falls back to its default: no play is kept here. */
const Preferences = v.object({
  theme: v.fallback(v.picklist(['device', 'light', 'dark']), 'device'),
  track: v.fallback(v.picklist(['bubbles', 'tokens', 'slider']), 'bubbles'),
  realDice: v.fallback(v.boolean(), false),
  keepAwake: v.fallback(v.boolean(), false),
  lastSheet: v.fallback(v.string(), ''),
  lastBackup: v.fallback(v.nullable(v.number()), null),
  /** The table rules that a player turned down, by character. */
  declinedRules: v.fallback(v.record(v.string(), v.string()), {}),
});
export type Preferences = v.InferOutput<typeof Preferences>;

export const usePreferences = create<Preferences>()(
  persist(() => v.parse(Preferences, {}), {
    name: KEY,
    storage: createJSONStorage(() => ({
      getItem: (key) => browserKeys.get(key),
      setItem: (key, value) => browserKeys.set(key, value),
      removeItem: (key) => browserKeys.set(key, null),
    })),
    merge: (stored, current) => v.parse(Preferences, { ...current, ...(stored as object | undefined) }),
  }),
);

export function prefer(changes: Partial<Preferences>): void {
  usePreferences.setState(changes);
}

addEventListener('storage', ({ key }) => {
  if (key === KEY) void usePreferences.persist.rehydrate();
});
