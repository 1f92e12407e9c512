import type { Journal } from '../journal/journal.ts';
import { apply } from '../rules/apply.ts';
import type { Character } from '../rules/character.ts';
import { isRefusal } from '../rules/refusal.ts';
import type { Folder } from '../storage/folder.ts';
import type { Membership } from '../storage/membership.ts';
import { type Problem, problemWith } from '../storage/problems.ts';
import type { Shelf } from '../storage/shelf.ts';

export interface Sheet {
  id: string;
  journal: Journal;
  /** The journal's character, plus whatever another tab is typing. */
  character: Character;
  /** Entries that are not yet in the settled journal. */
  unsettled: number;
  /** Some of what it shows is held in memory only. */
  unsaved: boolean;
}

export interface DeskState {
  sheets: Record<string, Sheet>;
  problems: Problem[];
  /** Some change is held in memory only, because storage is full or blocked. */
  unsaved: boolean;
  membership: Membership | undefined;
}

function sheetOf(shelf: Shelf, folder: Folder): Sheet | undefined {
  const { id, view, unsettled } = folder;
  if (!view || folder.isNewer) return undefined;
  const character = shelf.draftsOf(folder).reduce((sofar, draft) => {
    const next = apply(sofar, draft.value);
    return isRefusal(next) ? sofar : next;
  }, view.character);
  return { id, journal: view, character, unsettled: unsettled.length, unsaved: shelf.isUnsaved(id) };
}

/** The state once these folders have changed. */
export function stateAfter(state: DeskState, shelf: Shelf, changed: Folder[]): DeskState {
  // Any write can let another character's waiting ones through.
  const justSaved = Object.values(state.sheets).filter(({ id, unsaved }) => unsaved && !shelf.isUnsaved(id));
  const folders = [...changed, ...justSaved.map(({ id }) => shelf.folder(id))];
  const sheets = folders.length > 0 ? { ...state.sheets } : state.sheets;
  let { problems } = state;
  for (const folder of folders) {
    const sheet = sheetOf(shelf, folder);
    if (sheet) sheets[folder.id] = sheet;
    else delete sheets[folder.id];
    const problem = problemWith(folder);
    const known = problems.find(({ id }) => id === folder.id);
    if (problem?.cause !== known?.cause || problem?.opens !== known?.opens || problem?.name !== known?.name) {
      problems = [...problems.filter((other) => other !== known), ...(problem ? [problem] : [])];
    }
  }
  return { ...state, sheets, problems, unsaved: shelf.isUnsaved() };
}

export function inSeatOrder(sheets: Record<string, Sheet>): Sheet[] {
  return Object.values(sheets).toSorted(
    (one, other) => one.character.seat - other.character.seat || (one.id < other.id ? -1 : 1),
  );
}
