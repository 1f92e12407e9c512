import { fileNameFor, type CharacterFile, writeFile } from '../../formats/file.ts';
import { changedAt } from '../../journal/journal.ts';
import { isBlank } from '../../rules/campaign/campaign.ts';
import { refuse } from '../../rules/refusal.ts';
import { gapsInBackup } from '../../store/problems.ts';
import { prefer } from '../../store/preferences.ts';
import { useRuleSets } from '../../store/ruleSets.ts';
import { inPartyOrder, type Sheet } from '../../store/state.ts';
import { store } from '../../store/store.ts';
import { succeeded } from '../controls/overlay.ts';

const SAVE_DIALOG_MS = 60_000;

export function download(name: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = name;
  link.click();
  // Safari reads the data only once its download prompt is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), SAVE_DIALOG_MS);
}

export function characterFileOf(sheets: Sheet[]): CharacterFile {
  return {
    made: Date.now(),
    characters: sheets.map(({ journal, character }) => ({ changed: changedAt(journal), character })),
  };
}

/** Downloads every sheet that opens, and returns a warning if that isn't everything. */
export function backUp(): string | undefined {
  store.drafts.commit();
  store.loadAll();
  const state = store.state.getState();
  const { sheets, problems } = state;
  const campaigns = Object.values(state.campaigns)
    .map(({ character }) => character)
    .filter((one) => !one.binned && !isBlank(one));
  const { saved: ruleSets } = useRuleSets.getState();
  if (Object.keys(sheets).length + campaigns.length + ruleSets.length === 0)
    return 'No backup was made: no character in this browser can be opened.';
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  // The campaign in use goes first, since an import takes up the first.
  const inOrderOfUse = campaigns.toSorted((one, other) => other.seat - one.seat);
  download(
    fileNameFor(`Brink backup ${day}`),
    writeFile({ ...characterFileOf(inPartyOrder(sheets)), campaigns: inOrderOfUse, ruleSets }),
  );
  prefer({ lastBackup: now.getTime() });
  return gapsInBackup(problems);
}

export function downloadEverything(): void {
  const warning = backUp();
  if (warning) succeeded(refuse(warning));
}
