import type { CharacterFile } from '../../../formats/file.ts';
import { isFileText, linkIn, linksIn, unpackLink, VIEW_LINK } from '../../../formats/link.ts';
import { MOST_BYTES, parseFile } from '../../../formats/parseFile.ts';
import { isRefusal, type Refusal, refuse } from '../../../rules/refusal.ts';
import { takeInAll } from '../../../store/importing.ts';
import { takeInRuleSet, useRuleSets } from '../../../store/ruleSets.ts';
import { store } from '../../../store/store.ts';
import { go } from '../../controls/address.ts';
import { closeDialog, openDialog, succeeded, useOverlays } from '../../controls/overlay.ts';
import { holdsUnsavedWork } from '../../controls/unsavedWork.ts';
import { ImportDialog } from './ImportDialog.tsx';
import { ImportReport } from './ImportReport.tsx';

const TOO_BIG = `is over ${MOST_BYTES / 1_000_000} MB, which is more than Brink reads.`;
const TABLE_AMONG_OTHERS = refuse('This is a table’s link. Paste it by itself.');
const BUSY = refuse('Finish or close this form, then drop the file again.');

export function openImport(error?: string, pasted?: string): void {
  openDialog(
    <ImportDialog error={error} pasted={pasted} onFiles={importFiles} onText={(text) => void importText(text)} />,
  );
}

/** All or nothing: one bad file among several changes nothing. */
function importAll(allContents: (CharacterFile | Refusal)[], pasted?: string): void {
  const refusal = allContents.find(isRefusal);
  if (refusal) return openImport(`${refusal.refused} Nothing was changed.`, pasted);
  const whole = allContents.flatMap((contents) => (isRefusal(contents) ? [] : [contents]));
  const ruleSets = whole.flatMap((contents) => contents.ruleSets ?? []).map(takeInRuleSet);
  openDialog(<ImportReport arrivals={takeInAll(store, whole)} ruleSets={ruleSets} />);
}

function textOf(file: File): Promise<string | Refusal> {
  if (file.size > MOST_BYTES) return Promise.resolve(refuse(`${file.name} ${TOO_BIG}`));
  return new Promise((resolve) => {
    // Unlike `file.text()`, a FileReader honours UTF-16 byte-order marks.
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => resolve(refuse(`${file.name} couldn’t be read: ${reader.error?.message}`)));
    reader.readAsText(file);
  });
}

function from(source: string, contents: CharacterFile | Refusal): CharacterFile | Refusal {
  return isRefusal(contents) ? refuse(`${source}: ${contents.refused}`) : contents;
}

async function readFile(file: File): Promise<CharacterFile | Refusal> {
  const text = await textOf(file);
  return typeof text === 'string' ? from(file.name, parseFile(text, 'file', useRuleSets.getState().saved)) : text;
}

async function readLink(link: string, index: number, links: string[]): Promise<CharacterFile | Refusal> {
  const contents = link.startsWith(VIEW_LINK) ? await unpackLink(link.slice(VIEW_LINK.length)) : TABLE_AMONG_OTHERS;
  return from(`Link ${index + 1} of ${links.length}`, contents);
}

function importFiles(files: File[]): void {
  if (files.length > 0) void Promise.all(files.map(readFile)).then((allContents) => importAll(allContents));
}

/** One link is opened. Several can't all be shown, so they are imported. */
async function importText(text: string): Promise<void> {
  if (text.length > MOST_BYTES) return importAll([refuse(`This text ${TOO_BIG}`)]);
  const links = await linksIn(text);
  if (links[0] === undefined) return importAll([parseFile(text, 'text', useRuleSets.getState().saved)], text);
  if (links.length > 1) return importAll(await Promise.all(links.map(readLink)), text);
  closeDialog();
  return go(links[0]);
}

/** Nobody has asked for an import, so a stray sentence or screenshot is no error. */
async function importIfBrinks(files: File[], text: string): Promise<void> {
  const contents = await Promise.all(files.map(textOf));
  if (contents.some((content) => typeof content === 'string' && isFileText(content))) importFiles(files);
  else if (isFileText(text) || linkIn(text) !== undefined) await importText(text);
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
    if (succeeded(holdsUnsavedWork() ? BUSY : undefined)) importFiles(files);
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    if (isTyping(target) || !clipboardData || isBusyElsewhere()) return;
    void importIfBrinks([...clipboardData.files], clipboardData.getData('text'));
  });
}
