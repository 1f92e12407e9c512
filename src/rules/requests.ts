import * as v from 'valibot';
import { Outcome } from './dice/check.ts';
import { Amount, Difficulty, Flag, Hp, ItemId, listUpTo, Name, Remark, Time, wholeNumber } from './fields.ts';
import { HarmLevel } from './items.ts';

// Whatever waits for an answer is a request. The answer names it, so that it can never land on another.

export const RequestId = ItemId;
const id = RequestId;

/** `seat` tells apart two teammates of one name. */
export const GroupResult = v.object({ name: Name, seat: Time, outcome: Outcome });
export type GroupResult = v.InferOutput<typeof GroupResult>;

export const CalledCheck = v.object({
  stat: Name,
  difficulty: v.nullable(Difficulty),
  hidden: Flag,
  stake: v.nullable(Amount),
});
export type CalledCheck = v.InferOutput<typeof CalledCheck>;

export const OpenRequest = v.variant('kind', [
  /** Can be resisted or reduced. It holds what it takes to land the hit again, smaller. */
  v.object({ kind: v.literal('hit'), id, size: Amount, hpBefore: Hp, hurtBefore: Flag }),
  /** The last roll can be made again. */
  v.object({ kind: v.literal('roll'), id }),
  /** The last roll's result, which can be changed or spent. */
  v.object({ kind: v.literal('result'), id }),
  /** Can be avoided. */
  v.object({ kind: v.literal('condition'), id, condition: ItemId }),
  /** Waits for the GM. */
  v.object({ kind: v.literal('lastTask'), id, task: Remark }),
  /** Waits for the player's consent. */
  v.object({ kind: v.literal('deathRoll'), id }),
  /** The GM has called for a roll. A hidden difficulty is null here. */
  v.object({ kind: v.literal('call'), id, ...CalledCheck.entries }),
  /** The last roll was against a hidden difficulty, and waits for whoever holds that. */
  v.object({ kind: v.literal('verdict'), id }),
  /** It is this character's turn in a fight. */
  v.object({ kind: v.literal('turn'), id }),
  /** New harm, with what it takes to land it again, lower. */
  v.object({
    kind: v.literal('harm'),
    id,
    harm: ItemId,
    dealt: HarmLevel,
    healingBefore: wholeNumber('The healing clock', 0, 3),
  }),
  /** For the table to narrate. */
  v.object({ kind: v.literal('overindulged'), id }),
  /** This character leads a group action. */
  v.object({ kind: v.literal('group'), id, stat: Name, results: listUpTo('results', 100, GroupResult) }),
]);
export type OpenRequest = v.InferOutput<typeof OpenRequest>;
export type RequestKind = OpenRequest['kind'];
export type RequestOf<Kind extends RequestKind> = Extract<OpenRequest, { kind: Kind }>;

/** The id of a request whose action gave it none, as in a preview. */
export const UNNAMED = '';

interface HasRequests {
  requests: OpenRequest[];
}

/** Oldest first. Only conditions can be open several at a time. */
export function requestsOf<Kind extends RequestKind>({ requests }: HasRequests, kind: Kind): RequestOf<Kind>[] {
  return requests.filter((request): request is RequestOf<Kind> => request.kind === kind);
}

export function latestRequest<Kind extends RequestKind>(sheet: HasRequests, kind: Kind): RequestOf<Kind> | undefined {
  return requestsOf(sheet, kind).at(-1);
}

export function requestNamed<Kind extends RequestKind>(
  sheet: HasRequests,
  kind: Kind,
  named: string | undefined,
): RequestOf<Kind> | undefined {
  return requestsOf(sheet, kind).findLast((request) => request.id === named);
}

export function closeRequests<Sheet extends HasRequests>(sheet: Sheet, ...kinds: RequestKind[]): Sheet {
  const requests = sheet.requests.filter(({ kind }) => !kinds.includes(kind));
  return requests.length === sheet.requests.length ? sheet : { ...sheet, requests };
}

export function openRequest<Sheet extends HasRequests>(sheet: Sheet, request: OpenRequest): Sheet {
  const { requests } = request.kind === 'condition' ? sheet : closeRequests(sheet, request.kind);
  return { ...sheet, requests: [...requests, request] };
}
