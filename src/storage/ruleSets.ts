import { saveReader, writeSave } from '../formats/save.ts';
import { OwnRules } from '../rules/ownRules.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Keys } from './keys.ts';

// A table's own rule sets, each under a key of its own.

export const RULE_SETS_KEY = 'brink:rules:';

const read = saveReader('ruleSet', OwnRules);

function keyOf(name: string): string {
  return RULE_SETS_KEY + name.trim().toLowerCase();
}

/** One that can't be read is left as it is, and gives its reason. */
export function loadRuleSets(keys: Keys): (OwnRules | Refusal)[] {
  const names = keys.list().filter((key) => key.startsWith(RULE_SETS_KEY));
  return names.toSorted().map((key) => read(keys.get(key) ?? ''));
}

export function hasRuleSet(keys: Keys, name: string): boolean {
  return keys.get(keyOf(name)) !== null;
}

/** Null removes it. False when storage is full or blocked. */
export function storeRuleSet(keys: Keys, name: string, own: OwnRules | null): boolean {
  return keys.set(keyOf(name), own && writeSave(own));
}
