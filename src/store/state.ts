import type { Journal } from '../journal/journal.ts';
import { apply } from '../rules/apply.ts';
import type { Character } from '../rules/character.ts';
import { isRefusal } from '../rules/refusal.ts';
import type { CharacterSave } from '../storage/characterSave.ts';
import type { Membership } from '../storage/membership.ts';
import { type Problem, problemWith } from './problems.ts';
import type { SavedCharacters } from '../storage/savedCharacters.ts';

export interface Sheet {
  id: string;
  journal: Journal;
  /** The journal's character, plus whatever another tab is typing. */
  character: Character;
  /** Entries that are not yet in the snapshot. */
  pending: number;
  /** Some of what it shows is held in memory only. */
  unsaved: boolean;
}

export interface StoreState {
  sheets: Record<string, Sheet>;
  problems: Problem[];
  /** Some change is held in memory only, because storage is full or blocked. */
  unsaved: boolean;
  membership: Membership | undefined;
}

function sheetOf(saved: SavedCharacters, save: CharacterSave): Sheet | undefined {
  const { id, view, pending } = save;
  if (!view || save.isNewer) return undefined;
  const character = saved.draftsOf(save).reduce((sofar, draft) => {
    const next = apply(sofar, draft.value);
    return isRefusal(next) ? sofar : next;
  }, view.character);
  return { id, journal: view, character, pending: pending.length, unsaved: saved.isUnsaved(id) };
}

/** The state once these saves have changed. */
export function stateAfter(state: StoreState, saved: SavedCharacters, changed: CharacterSave[]): StoreState {
  // Any write can let another character's waiting ones through.
  const justSaved = Object.values(state.sheets).filter(({ id, unsaved }) => unsaved && !saved.isUnsaved(id));
  const saves = [...changed, ...justSaved.map(({ id }) => saved.get(id))];
  const sheets = saves.length > 0 ? { ...state.sheets } : state.sheets;
  let { problems } = state;
  for (const save of saves) {
    const sheet = sheetOf(saved, save);
    if (sheet) sheets[save.id] = sheet;
    else delete sheets[save.id];
    const problem = problemWith(save);
    const known = problems.find(({ id }) => id === save.id);
    if (problem?.cause !== known?.cause || problem?.opens !== known?.opens || problem?.name !== known?.name) {
      problems = [...problems.filter((other) => other !== known), ...(problem ? [problem] : [])];
    }
  }
  return { ...state, sheets, problems, unsaved: saved.isUnsaved() };
}

export function inPartyOrder(sheets: Record<string, Sheet>): Sheet[] {
  return Object.values(sheets).toSorted(
    (one, other) => one.character.seat - other.character.seat || (one.id < other.id ? -1 : 1),
  );
}
