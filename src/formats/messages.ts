import * as v from 'valibot';
import { type Judged, AddressedEntry, ShortId } from '../journal/entry.ts';
import { Journal } from '../journal/journal.ts';
import type { ShownScene } from '../journal/shownScene.ts';
import type { Summary } from '../journal/summary.ts';
import { RULES_VERSION } from '../rules/apply.ts';
import { CharacterId, Flag, listUpTo, phraseUpTo, textUpTo, Time } from '../rules/fields.ts';
import { Kit } from '../rules/kit.ts';
import { RuleSet } from '../rules/ruleSet.ts';
import type { Difference } from '../rules/settings.ts';

// What a device and a table's server say to each other. Any message can be lost or repeated without harm.

/** Both ends must match exactly, since each replays the other's entries. */
export const TABLE_VERSION = `2.${RULES_VERSION}`;

export const TABLE_LIMITS = {
  /** Room for the largest legal journal, in the costliest characters to encode. */
  messageBytes: 4_000_000,
  /** All that a connection with no key may send. */
  visitorBytes: 20_000,
  /**
   * In characters of JSON. An ordinary character with a full history has about 50,000, and the largest sheet 750,000.
   * The GM's browser holds the whole table, in as little as 2.5 million.
   */
  playerText: 800_000,
  tableText: 2_000_000,
  /** A character gains a writer with each boon or boost from another player, and past this many takes no more. */
  writersForAllies: 10_000,
  entriesPerMessage: 200,
  seats: 100,
  seatsPerPlayer: 30,
  players: 50,
  tabsPerDevice: 20,
  tables: 2_000,
} as const;

export const MOST_PLAYER_NAME = 40;
const PlayerName = phraseUpTo('A player’s name', MOST_PLAYER_NAME);
const Key = textUpTo('A key', 100);

export const Handshake = v.object({ version: v.string(), key: v.optional(Key) });

/** The one request that a visitor with no key can make. */
export const Entrance = v.variant('type', [
  v.object({ type: v.literal('create'), rules: RuleSet }),
  /** `key` is the device's present one, so that scanning the same code again changes nothing. */
  v.object({ type: v.literal('join'), code: textUpTo('A table code', 40), key: v.optional(Key) }),
  v.object({ type: v.literal('resume'), key: Key }),
]);
export type Entrance = v.InferOutput<typeof Entrance>;

export type Role = 'gm' | 'player';

export interface Admission {
  key: string;
  member: string;
  role: Role;
}

const Claim = v.object({ id: CharacterId, member: ShortId });
const claims = listUpTo('characters', TABLE_LIMITS.seats, Claim);
const Checksum = v.object({ id: CharacterId, mark: v.nullable(v.number()) });

export const ToServer = v.variant('type', [
  /** `now` is the device's clock, by which the server corrects the entries' times. */
  v.object({
    type: v.literal('entries'),
    now: Time,
    entries: listUpTo('entries in one message', TABLE_LIMITS.entriesPerMessage, AddressedEntry),
  }),
  v.object({ type: v.literal('compare'), checksums: listUpTo('characters', TABLE_LIMITS.seats * 2, Checksum) }),
  /** `follows` is the character whom this one succeeds or replaces. */
  v.object({ type: v.literal('bring'), id: CharacterId, journal: Journal, follows: v.optional(CharacterId) }),
  v.object({ type: v.literal('restore'), id: CharacterId, journal: Journal }),
  v.object({ type: v.literal('judgeRestore'), id: CharacterId, mark: v.number(), accepted: Flag }),
  v.object({ type: v.picklist(['release', 'claim']), id: CharacterId }),
  v.object({ type: v.picklist(['leave', 'withdrawClaim']) }),
  v.object({ type: v.literal('setName'), name: PlayerName }),
  v.object({ type: v.literal('hand'), seats: claims }),
  /** Unless the GM has `reviewed` them one by one, doubtful claims are left waiting. */
  v.object({ type: v.literal('approve'), claims, reviewed: Flag }),
  v.object({ type: v.literal('turnAway'), id: CharacterId, member: ShortId }),
  v.object({ type: v.literal('removePlayer'), member: ShortId }),
  v.object({ type: v.literal('setRules'), rules: RuleSet, kit: v.optional(Kit) }),
  v.object({ type: v.picklist(['changeCode', 'deleteTable']) }),
]);
export type ToServer = v.InferOutput<typeof ToServer>;

/** A player's request to be given a character who is already at the table. */
export { Claim };
export type Claim = v.InferOutput<typeof Claim>;

/** Why a claim needs a second look: others want the character too, or it would be taken from another player. */
export type Doubt = 'contested' | 'connected' | 'taken';

/** A player's copy that is too far ahead of the server's to merge, and waits for the GM. */
export interface WaitingRestore {
  id: string;
  /** Of that copy, so that the GM's answer can't land on another. */
  mark: number;
  differences: Difference[];
}

export interface Presence {
  member: string;
  /** Empty until the player gives one. */
  name: string;
  live: boolean;
  lastSeen: number;
}

export interface TableView {
  code: string;
  rules: RuleSet;
  kit?: Kit;
  /** Each seated character's player; null while only the GM has it. */
  owners: Record<string, string | null>;
  players: Presence[];
  /** All of them for the GM; a player's own for a player. */
  claims: (Claim & { doubt?: Doubt })[];
  restores: WaitingRestore[];
  /** For the GM alone: what lets a TV watch, and where other devices can reach this server. */
  showKey?: string;
  addresses?: { public: string | undefined; network: string[] };
}

export type ToDevice =
  | { type: 'view'; view: TableView }
  | { type: 'summaries'; summaries: Summary[] }
  | { type: 'scene'; scene: ShownScene }
  /** Committed entries, which follow the journal whose mark is `from`. */
  | { type: 'entries'; sheets: { id: string; from: number; entries: Judged[] }[] }
  | { type: 'journal'; id: string; journal: Journal }
  /** Ends the answer to a check. `missing` are characters that the server has never heard of. */
  | { type: 'compared'; missing: string[] }
  /** The character isn't this device's at this table. `turnedDown` answers an attempt to bring it. */
  | { type: 'unseat'; id: string; turnedDown?: string }
  /** The GM kept the table's sheet, so this device's becomes a character of its own. */
  | { type: 'restoreRefused'; id: string; journal: Journal }
  | { type: 'notice'; text: string }
  | { type: 'closed'; reason: string };

/** Typed codes may have any case, spaces or dashes. */
export function plainCode(typed: string): string {
  return typed.toUpperCase().replaceAll(/[^A-Z0-9]/g, '');
}

export function codeInWords(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}
