import { same } from '../rules/same.ts';
import { idOf, type Line } from './entry.ts';
import type { Journal } from './journal.ts';
import { replay } from './replay.ts';

/** Roughly, and cheaply, since every append adds them all up. Only notes, cards and pictures hold much more than their line tells. */
function lengthOf({ action, text, refusal = '' }: Line): number {
  const told = 2 * text.length + refusal.length;
  if (action.type === 'writeNote') return told + (action.text?.length ?? 0) + (action.was?.length ?? 0);
  if (action.type === 'setPicture') return told + (action.picture?.length ?? 0);
  if (action.type === 'addFoe') return told + (action.foe.note?.length ?? 0);
  if (action.type === 'editFoe') return told + (action.changes.note?.length ?? 0);
  if (action.type === 'saveCard') return told + action.card.text.length;
  return action.type === 'editCard' ? told + (action.changes.text?.length ?? 0) : told;
}

function textIn(lines: Line[]): number {
  return lines.reduce((total, line) => total + lengthOf(line), 0);
}

/** The newest line stays, and so does one that it undid. */
function mustStay(line: Line, { lines }: Journal): boolean {
  const newest = lines.at(-1);
  const justUndone = newest?.action.type === 'undo' && newest.refusal === undefined && newest.action.target;
  return line === newest || (justUndone !== false && idOf(line) === justUndone);
}

/** The first of these lines, for as long as they are too many or too long. */
function oldestOf(lines: Line[], journal: Journal, mostLines: number, mostText: number): Line[] {
  let text = textIn(lines);
  const firstKept = lines.findIndex((line, index) => {
    const fits = lines.length - index <= mostLines && text <= mostText;
    text -= lengthOf(line);
    return fits || mustStay(line, journal);
  });
  return firstKept === -1 ? lines : lines.slice(0, firstKept);
}

function intoBase(journal: Journal, folded: Line[]): Journal {
  if (folded.length === 0) return journal;
  const base = folded.reduce((sofar, line) => replay(sofar, [line]) ?? sofar, journal.base);
  const gone = new Set(folded);
  return { ...journal, base, lines: journal.lines.filter((line) => !gone.has(line)) };
}

function isAboutNotes({ action }: Line): boolean {
  return action.type === 'writeNote' || (action.type === 'remove' && action.list === 'notes');
}

function isAboutPicture({ action }: Line): boolean {
  return action.type === 'setPicture';
}

/** A few pictures, or saves of a long note, outweigh a whole evening's play. Play doesn't depend on them, so they go first. */
function foldBulky(journal: Journal, isBulky: (line: Line) => boolean, mostText: number): Journal {
  const shorter = intoBase(journal, oldestOf(journal.lines.filter(isBulky), journal, Infinity, mostText));
  // The limit on a sheet's text is the one thing that notes share with other lines.
  return shorter === journal || same(replay(shorter.base, shorter.lines), journal.character) ? shorter : journal;
}

/** Moves old lines into the base until the rest fit. */
export function fold(journal: Journal, mostLines: number, mostText: number): Journal {
  // Each share has room to undo the worst slip: writing over the longest note, or changing the picture.
  const lighter = foldBulky(foldBulky(journal, isAboutNotes, mostText / 8), isAboutPicture, mostText / 4);
  return intoBase(lighter, oldestOf(lighter.lines, lighter, mostLines, mostText));
}
