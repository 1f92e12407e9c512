import * as v from 'valibot';
import {
  Amount,
  CharacterId,
  checked,
  Difficulty,
  Flag,
  ItemId,
  listUpTo,
  Name,
  textUpTo,
  Time,
  tooMany,
  wholeNumber,
} from '../fields.ts';
import { byId, Note, repeatsAnId } from '../items.ts';
import { LIMITS } from '../limits.ts';
import { grouped } from '../notation.ts';
import { sum } from '../numbers.ts';
import { CalledCheck } from '../requests.ts';
import { nameOf } from '../words.ts';

// The GM's side of the game. All of it is secret, apart from what `journal/shownScene.ts` lets out.

export const CAMPAIGN_LIMITS = {
  scenes: 1_000,
  foesInScene: 100,
  clocksInScene: 50,
  /** In all scenes together. */
  foes: 2_000,
  clocks: 1_000,
  foeConditions: 10,
  segments: 12,
  /** Earlier calls are kept so that a late reroll can still be judged. */
  calls: 10,
  /** Of a fight, or of those called on. */
  people: 250,
} as const;

export const Scene = v.object({ id: ItemId, name: Name, putAway: v.optional(Flag) });
export type Scene = v.InferOutput<typeof Scene>;

export const FoeDesign = v.object({
  id: ItemId,
  scene: ItemId,
  name: Name,
  track: v.picklist(['stress', 'hp']),
  /** Its boxes, or its maximum HP. */
  size: wholeNumber('A foe’s boxes or HP', 1, LIMITS.hp),
  /** Against an attack, its Evasion. */
  difficulty: Difficulty,
  threshold: v.optional(v.nullable(Amount)),
  note: v.optional(textUpTo('A foe’s note', LIMITS.cardText)),
  shown: v.optional(Flag),
});
export type FoeDesign = v.InferOutput<typeof FoeDesign>;

/** What one character's latest roll has cost a foe so far, so that it is applied once. `id` is their origin. */
export const Blow = v.object({ id: CharacterId, roll: ItemId, amount: Amount });
export type Blow = v.InferOutput<typeof Blow>;

export const Foe = v.object({
  ...FoeDesign.entries,
  /** Stress marked, or HP lost. */
  lost: wholeNumber('What a foe has lost', 0, LIMITS.hp),
  conditions: v.optional(listUpTo('conditions on a foe', CAMPAIGN_LIMITS.foeConditions, Name)),
  blows: v.optional(listUpTo('blows', CAMPAIGN_LIMITS.people, Blow)),
});
export type Foe = v.InferOutput<typeof Foe>;

export const ClockDesign = v.object({
  id: ItemId,
  /** Null for one that runs through every scene. */
  scene: v.nullable(ItemId),
  name: Name,
  /** Null makes it a pool, which only counts. */
  segments: v.nullable(wholeNumber('A clock’s segments', 2, CAMPAIGN_LIMITS.segments)),
  shown: v.optional(Flag),
});
export type ClockDesign = v.InferOutput<typeof ClockDesign>;

export const Clock = v.object({ ...ClockDesign.entries, filled: wholeNumber('A clock or pool', 0, LIMITS.tally) });
export type Clock = v.InferOutput<typeof Clock>;

/** A check that the GM has called. `who` holds the characters' origins. */
export const Call = v.object({
  id: ItemId,
  ...CalledCheck.entries,
  who: listUpTo('characters', CAMPAIGN_LIMITS.people, CharacterId),
  ended: v.optional(Flag),
});
export type Call = v.InferOutput<typeof Call>;

/** `whose` is a character's origin or a foe's id. */
export const Turn = v.object({ round: wholeNumber('A round', 1, LIMITS.tally), whose: ItemId });
export type Turn = v.InferOutput<typeof Turn>;

export const Order = listUpTo('places in a fight', CAMPAIGN_LIMITS.people, ItemId);
export const Fight = v.object({ id: textUpTo('An id', 20), order: Order, turn: Turn });
export type Fight = v.InferOutput<typeof Fight>;

const Fields = v.object({
  origin: CharacterId,
  name: Name,
  /** When it was last taken up. Of several campaigns, the latest is in use. */
  seat: Time,
  binned: Flag,
  scenes: listUpTo('scenes', CAMPAIGN_LIMITS.scenes, Scene),
  /** The scene in play. */
  current: ItemId,
  foes: listUpTo('foes', CAMPAIGN_LIMITS.foes, Foe),
  clocks: listUpTo('clocks and pools', CAMPAIGN_LIMITS.clocks, Clock),
  /** Each has the id of its scene, or the origin of its character. */
  notes: listUpTo('notes', 2 * CAMPAIGN_LIMITS.scenes, Note),
  calls: listUpTo('called checks', CAMPAIGN_LIMITS.calls, Call),
  fight: v.nullable(Fight),
});
export type Campaign = v.InferOutput<typeof Fields>;

export function foesIn({ foes }: Campaign, scene: string): Foe[] {
  return foes.filter((foe) => foe.scene === scene);
}

export function clocksIn({ clocks }: Campaign, scene: string): Clock[] {
  return clocks.filter((clock) => (clock.scene ?? scene) === scene);
}

/** The limit that this campaign is past, if any. */
export function brokenCampaignLimit(campaign: Campaign): string | undefined {
  const { scenes, foes, clocks, notes } = campaign;
  const full = (['scenes', 'foes', 'clocks'] as const).find((list) => campaign[list].length > CAMPAIGN_LIMITS[list]);
  if (full) return `${tooMany(`${full} in all`, CAMPAIGN_LIMITS[full])} Delete some old scenes first.`;
  if (notes.length > 2 * CAMPAIGN_LIMITS.scenes) return tooMany('notes', 2 * CAMPAIGN_LIMITS.scenes);
  const text =
    sum([...scenes, ...clocks].map(({ name }) => name.length)) +
    sum(foes.map(({ name, note = '', conditions = [] }) => name.length + note.length + conditions.join('').length)) +
    sum(notes.map((note) => note.name.length + note.text.length));
  return text > LIMITS.sheetText
    ? `Scenes and notes can hold up to ${grouped(LIMITS.sheetText)} characters of text. Delete some old scenes first.`
    : undefined;
}

function impossibility(campaign: Campaign): string | undefined {
  if (!byId(campaign.scenes, campaign.current)) return 'The scene in play isn’t among the scenes.';
  if (campaign.foes.some(({ lost, size }) => lost > size)) return 'A foe has lost more than it has.';
  if (campaign.clocks.some(({ filled, segments }) => filled > (segments ?? filled))) return 'A clock is past full.';
  const repeats = (['scenes', 'foes', 'clocks', 'notes'] as const).find((list) => repeatsAnId(campaign[list]));
  return repeats ? `Two ${repeats} share one id.` : brokenCampaignLimit(campaign);
}

export const Campaign = checked(Fields, impossibility);

export function newCampaign(origin: string, seat: number): Campaign {
  return {
    origin,
    name: 'Campaign',
    seat,
    binned: false,
    scenes: [{ id: 'first', name: '' }],
    current: 'first',
    foes: [],
    clocks: [],
    notes: [],
    calls: [],
    fight: null,
  };
}

export function sceneName(scene: Scene | undefined): string {
  return nameOf(scene, 'Untitled scene');
}

export const TENSION: ClockDesign = { id: 'tension', scene: null, name: 'Tension', segments: null, shown: true };

/** Whether the GM has yet to put anything in it. */
export function isBlank({ scenes, foes, clocks, notes }: Campaign): boolean {
  return scenes.length === 1 && !scenes[0]?.name && foes.length + clocks.length + notes.length === 0;
}
