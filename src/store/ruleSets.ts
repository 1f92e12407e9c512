import { create } from 'zustand';
import { validateInput } from '../formats/validate.ts';
import { Character, impossibility } from '../rules/character.ts';
import { fieldsOfKit, newCharacter } from '../rules/creation.ts';
import { Kit } from '../rules/kit.ts';
import { asPreset, OwnRules, ownRulesNamed } from '../rules/ownRules.ts';
import { isRefusal, refuse, type Refusal } from '../rules/refusal.ts';
import { PRESETS, RuleSet, type Preset } from '../rules/ruleSet.ts';
import { same } from '../rules/same.ts';
import { presetNamed } from '../rules/settings.ts';
import { browserKeys } from '../storage/keys.ts';
import { hasRuleSet, loadRuleSets, RULE_SETS_KEY, storeRuleSet } from '../storage/ruleSets.ts';
import { useTable } from './tableState.ts';

interface RuleSets {
  saved: OwnRules[];
  /** Why each of the others can't be opened. */
  unreadable: string[];
}

function stored(): RuleSets {
  const all = loadRuleSets(browserKeys);
  return {
    saved: all.filter((one): one is OwnRules => !isRefusal(one)),
    unreadable: all.filter(isRefusal).map(({ refused }) => refused),
  };
}

/** The rule sets that this browser keeps. */
export const useRuleSets = create<RuleSets>(stored);

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(RULE_SETS_KEY) ?? true) useRuleSets.setState(stored());
});

export function isRuleSetSaved(name: string): boolean {
  return hasRuleSet(browserKeys, name);
}

/** In place of any of the same name. */
export function saveRuleSet(unchecked: OwnRules): Refusal | undefined {
  const own = validateInput(OwnRules, unchecked);
  if (isRefusal(own)) return own;
  const { name } = own.rules;
  if (presetNamed(name)) return refuse(`${name} is one of Brink’s own. Choose another name.`);
  if (!storeRuleSet(browserKeys, name, own))
    return refuse(`${name} is not saved: this browser’s storage is full or blocked.`);
  useRuleSets.setState(stored());
  return undefined;
}

export function deleteRuleSet(name: string): void {
  storeRuleSet(browserKeys, name, null);
  useRuleSets.setState(stored());
}

/** Keeps a rule set from a file or link, and says under what name. It never replaces one: a namesake gets a number. */
export function takeInRuleSet(own: OwnRules): string | Refusal {
  for (let number = 1; ; number++) {
    const name = number === 1 ? own.rules.name : `${own.rules.name.slice(0, 55)} ${number}`;
    const named = { ...own, rules: { ...own.rules, name } };
    if (useRuleSets.getState().saved.some((held) => same(held, named))) return name;
    if (!isRuleSetSaved(name) && !presetNamed(name)) return saveRuleSet(named) ?? name;
  }
}

export function savedKitFor({ name, dice }: RuleSet): Kit | undefined {
  const own = ownRulesNamed(useRuleSets.getState().saved, name);
  return own?.rules.dice === dice ? own.kit : undefined;
}

/** What a new character starts with under these rules: the table's kit, or the one saved with their name, if it fits them. */
export function startingFields(rules: RuleSet): Partial<Character> {
  const { view } = useTable.getState();
  const fields = fieldsOfKit(rules, (same(view?.rules, rules) && view?.kit) || savedKitFor(rules));
  return impossibility({ ...newCharacter(rules, '', 0), ...fields }) ? {} : fields;
}

/** Brink's rule sets, and then this browser's own. */
export function usePresets(): Preset[] {
  return [...PRESETS, ...useRuleSets(({ saved }) => saved).map(asPreset)];
}
