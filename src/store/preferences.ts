import * as v from 'valibot';
import { create } from 'zustand';
import { parseJson } from '../formats/validate.ts';
import { browserKeys } from '../storage/keys.ts';

const KEY = 'brink:preferences';

/** Anything unreadable falls back to its default: no play is kept here. */
const Preferences = v.object({
  theme: v.fallback(v.picklist(['device', 'light', 'dark']), 'device'),
  track: v.fallback(v.picklist(['bubbles', 'tokens', 'slider']), 'bubbles'),
  realDice: v.fallback(v.boolean(), false),
  /** The last difficulty chosen for each kind of dice, and the last Evasion. */
  difficulties: v.fallback(v.record(v.string(), v.nullable(v.number())), {}),
  keepAwake: v.fallback(v.boolean(), false),
  playerName: v.fallback(v.string(), ''),
  lastSheet: v.fallback(v.string(), ''),
  lastBackup: v.fallback(v.nullable(v.number()), null),
  /** The table rules that a player turned down, by character. */
  declinedRules: v.fallback(v.record(v.string(), v.string()), {}),
});
export type Preferences = v.InferOutput<typeof Preferences>;

function stored(): Preferences {
  return v.parse(Preferences, { ...(parseJson(browserKeys.get(KEY) ?? '') as object | undefined) });
}

export const usePreferences = create<Preferences>(stored);

export function prefer(changes: Partial<Preferences>): void {
  usePreferences.setState(changes);
  browserKeys.set(KEY, JSON.stringify(usePreferences.getState()));
}

addEventListener('storage', ({ key }) => {
  if (key === KEY) usePreferences.setState(stored());
});
