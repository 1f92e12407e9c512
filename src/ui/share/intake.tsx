import type { Parcel } from '../../formats/file.ts';
import { linkIn } from '../../formats/link.ts';
import { MOST_BYTES, readParcel } from '../../formats/parcel.ts';
import { isRefusal, type Refusal, refuse } from '../../rules/refusal.ts';
import { takeIn } from '../../store/importing.ts';
import { desk } from '../../store/store.ts';
import { go } from '../app/address.ts';
import { closeDialog, openDialog, succeeded, useOverlays } from '../controls/overlay.ts';
import { holdsUnsentWork } from '../controls/useUnsent.ts';
import { ImportDialog } from './ImportDialog.tsx';
import { ImportReport } from './ImportReport.tsx';

const TOO_BIG = `is over ${MOST_BYTES / 1_000_000} MB, which is more than Brink reads.`;
const BUSY = refuse('Finish or close this form, then drop the file again.');

export function openImport(error?: string, pasted?: string): void {
  openDialog(<ImportDialog error={error} pasted={pasted} onFiles={importFiles} onText={importText} />);
}

/** All or nothing: one bad file among several changes nothing. */
function importParcels(parcels: (Parcel | Refusal)[], pasted?: string): void {
  const refusal = parcels.find(isRefusal);
  if (refusal) return openImport(`${refusal.refused} Nothing was changed.`, pasted);
  const snapshots = parcels.flatMap((parcel) => (isRefusal(parcel) ? [] : parcel.characters));
  openDialog(<ImportReport arrivals={takeIn(desk, snapshots)} />);
}

function readFile(file: File): Promise<Parcel | Refusal> {
  if (file.size > MOST_BYTES) return Promise.resolve(refuse(`${file.name} ${TOO_BIG}`));
  return new Promise((resolve) => {
    // Unlike `file.text()`, a FileReader honours UTF-16 byte-order marks.
    const reader = new FileReader();
    reader.addEventListener('load', () => {
      const parcel = readParcel(reader.result as string, 'file');
      resolve(isRefusal(parcel) ? refuse(`${file.name}: ${parcel.refused}`) : parcel);
    });
    reader.addEventListener('error', () => resolve(refuse(`${file.name} couldn’t be read: ${reader.error?.message}`)));
    reader.readAsText(file);
  });
}

function importFiles(files: File[]): void {
  if (files.length > 0) void Promise.all(files.map(readFile)).then((parcels) => importParcels(parcels));
}

function importText(text: string): void {
  if (text.length > MOST_BYTES) return importParcels([refuse(`This text ${TOO_BIG}`)]);
  const link = linkIn(text);
  if (link === undefined) return importParcels([readParcel(text, 'text')], text);
  closeDialog();
  go(link);
}

function isTyping(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** A paste that misses its field must not replace a dialog with half-written work in it. */
function isBusyElsewhere(): boolean {
  const { dialog } = useOverlays.getState();
  return dialog !== undefined && dialog.element.type !== ImportDialog;
}

/** A file dropped, or a file or link pasted, anywhere in the app is imported. */
export function acceptDropsAndPastes(): void {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (succeeded(holdsUnsentWork() ? BUSY : undefined)) importFiles(files);
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    if (isTyping(target) || !clipboardData || isBusyElsewhere()) return;
    const text = clipboardData.getData('text');
    if (clipboardData.files.length > 0) importFiles([...clipboardData.files]);
    else if (text.trim() !== '') importText(text);
  });
}
