import { diceOf } from './dice/dice.ts';
import { stars } from './notation.ts';
import { PRESETS, type Preset, type RuleSet } from './ruleSet.ts';
import { same } from './same.ts';
import { isSameName } from './words.ts';

export const SETTING_NAMES: Record<keyof RuleSet, string> = {
  name: 'Name of these rules',
  boxes: 'Stress boxes',
  bands: 'Roll modifiers',
  fullIsOut: 'A full track means out',
  overflow: 'Stress past the track costs HP',
  traumas: 'Traumas to retire',
  harm: 'Harm with levels',
  armour: 'Armour boxes',
  vice: 'Vice',
  hp: 'Starting HP',
  tags: 'Tags and boons',
  cards: 'Feature cards',
  quickRest: 'Quick Rest recovers',
  fullRest: 'Full rest',
  deathRoll: 'Death roll',
  resist: 'Resist',
  dice: 'Dice',
  criticals: 'Criticals',
  drive: 'Drive',
  attacks: 'Weapons, attacks and Load',
};

export const CRITICAL_FACES = ['none', '20 and 1', '19–20 and 1–2'];

function settingInWords(rules: RuleSet, setting: keyof RuleSet): string {
  const value = rules[setting];
  if (setting === 'dice') return diceOf(rules).words.name;
  if (setting === 'criticals') return CRITICAL_FACES[rules.criticals] ?? '';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value))
    return value.map((band) => `${stars(band.modifier)} from ${band.from}`).join(', ') || 'none';
  return String(value || 'none');
}

export interface Difference {
  what: string;
  one: string;
  other: string;
}

export function ruleDifferences(one: RuleSet, other: RuleSet): Difference[] {
  return (Object.keys(SETTING_NAMES) as (keyof RuleSet)[])
    .filter((setting) => !same(one[setting], other[setting]))
    .map((setting) => ({
      what: SETTING_NAMES[setting],
      one: settingInWords(one, setting),
      other: settingInWords(other, setting),
    }));
}

/** Each setting that differs, as "Stress boxes: 8 → 5". */
export function ruleChanges(from: RuleSet, to: RuleSet): string[] {
  return ruleDifferences(from, to).map(({ what, one, other }) => `${what}: ${one} → ${other}`);
}

/** The optional rules don't turn a preset into house rules. */
export function presetOf(rules: RuleSet): Preset | undefined {
  const plain = { ...rules, deathRoll: false, resist: false };
  return PRESETS.find((preset) => same(preset.rules, plain));
}

export function presetNamed(name: string): Preset | undefined {
  return PRESETS.find((preset) => isSameName(preset.name, name));
}

/** A label only. */
export function ruleSetName(rules: RuleSet): string {
  return rules.name.trim() || (presetOf(rules)?.name ?? 'House rules');
}

/** These rules first, in place of the preset that they are a form of. */
export function presetsLedBy(presets: Preset[], rules: RuleSet | undefined, pitch: string): Preset[] {
  if (!rules) return presets;
  const name = ruleSetName(rules);
  return [{ name, pitch, rules }, ...presets.filter((preset) => preset.name !== name)];
}
