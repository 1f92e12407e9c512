import * as v from 'valibot';
import { Action } from './action.ts';
import { apply } from './apply.ts';
import { applyToCampaign } from './campaign/apply.ts';
import { Campaign } from './campaign/campaign.ts';
import { campaignDeedOf, recountCampaign } from './campaign/story.ts';
import { Character } from './character.ts';
import { copyOf } from './creation.ts';
import { deedOf } from './deeds.ts';
import type { Refusal } from './refusal.ts';
import { recount, tell } from './story.ts';

// A journal holds a character or the GM's campaign. Here is all that it needs to know of either.

export type Played = Character | Campaign;

export function isCampaign(played: Played): played is Campaign {
  return 'scenes' in played;
}

export const Played: v.GenericSchema<Played> = v.lazy((input) =>
  typeof input === 'object' && input !== null && 'scenes' in input ? Campaign : Character,
);

export function applyTo<Held extends Played>(played: Held, action: Action): Held | Refusal {
  return (isCampaign(played) ? applyToCampaign(played, action) : apply(played, action)) as Held | Refusal;
}

export function deedOn(played: Played, action: Action): string {
  return isCampaign(played) ? campaignDeedOf(played, action) : deedOf(played, action);
}

/** A deed with the numbers that it moved. */
export function recountOn(deed: string, before: Played, after: Played): string {
  return isCampaign(before)
    ? recountCampaign(deed, before, after as Campaign)
    : recount(deed, before, after as Character);
}

/** The history line for an action. */
export function lineFor(before: Played, action: Action, after: Played): string {
  return isCampaign(before)
    ? recountOn(deedOn(before, action), before, after)
    : tell(before, action, after as Character);
}

/** A separate copy, whose name says so. A campaign's waits to be taken up. */
export function labelledCopyOf(played: Played, origin: string, label: string): Played {
  return isCampaign(played)
    ? { ...played, origin, seat: 0, name: `Campaign (${label})` }
    : copyOf(played, origin, played.seat, label);
}
