import { create } from 'zustand';
import { whyFinished } from '../../../rules/apply.ts';
import { whyNoRoll } from '../../../rules/rolls.ts';
import { succeeded } from '../../controls/overlay.ts';
import { characterNow } from '../../pieces/context.ts';
import type { RollSubject } from '../../pieces/dialogs.tsx';

type Mode = { kind: 'play' | 'edit' } | { kind: 'roll'; opening: number; subject: RollSubject };

export const useMode = create<{ mode: Mode }>(() => ({ mode: { kind: 'play' } }));

export function setMode(kind: 'play' | 'edit'): void {
  useMode.setState({ mode: { kind } });
}

let openings = 0;

/** With no subject, it shows the last result. */
export function openRoller(id: string, subject: RollSubject): void {
  const character = characterNow(id);
  const isNewRoll = Object.keys(subject).length > 0;
  if (isNewRoll && !succeeded(whyFinished(character) ?? whyNoRoll(character))) return;
  useMode.setState({ mode: { kind: 'roll', opening: ++openings, subject } });
}
