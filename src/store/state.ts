import { campaignInUse, holdsCampaign, holdsCharacter, type Journal } from '../journal/journal.ts';
import { Campaign } from '../rules/campaign/campaign.ts';
import type { Character } from '../rules/character.ts';
import { applyTo, Played } from '../rules/played.ts';
import { isRefusal } from '../rules/refusal.ts';
import type { CharacterSave } from '../storage/characterSave.ts';
import type { Membership } from '../storage/membership.ts';
import { type Problem, problemWith } from './problems.ts';
import type { SavedCharacters } from '../storage/savedCharacters.ts';

export interface Sheet<Held extends Played = Character> {
  id: string;
  journal: Journal<Held>;
  /** The journal's character or campaign, plus whatever another tab is typing. */
  character: Held;
  /** Entries that are not yet in the snapshot. */
  pending: number;
  /** Some of what it shows is held in memory only. */
  unsaved: boolean;
}

export interface StoreState {
  sheets: Record<string, Sheet>;
  /** Kept apart, so that nothing that lists characters can come across the GM's secrets. */
  campaigns: Record<string, Sheet<Campaign>>;
  problems: Problem[];
  /** Some change is held in memory only, because storage is full or blocked. */
  unsaved: boolean;
  membership: Membership | undefined;
}

function sheetOf(saved: SavedCharacters, save: CharacterSave): Sheet<Played> | undefined {
  const { id, view, pending } = save;
  if (!view || save.isNewer) return undefined;
  const character = saved.draftsOf(save).reduce((sofar, draft) => {
    const next = applyTo(sofar, draft.value);
    return isRefusal(next) ? sofar : next;
  }, view.character);
  return { id, journal: view, character, pending: pending.length, unsaved: saved.isUnsaved(id) };
}

function withSheet<One>(all: Record<string, One>, id: string, sheet: One | undefined): Record<string, One> {
  if (sheet) return { ...all, [id]: sheet };
  return id in all ? Object.fromEntries(Object.entries(all).filter(([other]) => other !== id)) : all;
}

/** The campaign that this device runs: at a table that it is the GM of, the table's. */
export function campaignOf({ campaigns, membership }: StoreState): Sheet<Campaign> | undefined {
  return campaignInUse(
    Object.values(campaigns).filter(({ id }) => membership?.role !== 'gm' || membership.seats.includes(id)),
  );
}

/** The state once these saves have changed. */
export function stateAfter(state: StoreState, saved: SavedCharacters, changed: CharacterSave[]): StoreState {
  // Any write can let another character's waiting ones through.
  const justSaved = [...Object.values(state.sheets), ...Object.values(state.campaigns)].filter(
    ({ id, unsaved }) => unsaved && !saved.isUnsaved(id),
  );
  const saves = [...changed, ...justSaved.map(({ id }) => saved.get(id))];
  let { sheets, campaigns, problems } = state;
  for (const save of saves) {
    const sheet = sheetOf(saved, save);
    sheets = withSheet(sheets, save.id, sheet && holdsCharacter(sheet.journal) ? (sheet as Sheet) : undefined);
    campaigns = withSheet(
      campaigns,
      save.id,
      sheet && holdsCampaign(sheet.journal) ? (sheet as Sheet<Campaign>) : undefined,
    );
    const problem = problemWith(save);
    const known = problems.find(({ id }) => id === save.id);
    if (problem?.cause !== known?.cause || problem?.opens !== known?.opens || problem?.name !== known?.name) {
      problems = [...problems.filter((other) => other !== known), ...(problem ? [problem] : [])];
    }
  }
  return { ...state, sheets, campaigns, problems, unsaved: saved.isUnsaved() };
}

export function inPartyOrder(sheets: Record<string, Sheet>): Sheet[] {
  return Object.values(sheets).toSorted(
    (one, other) => one.character.seat - other.character.seat || (one.id < other.id ? -1 : 1),
  );
}
