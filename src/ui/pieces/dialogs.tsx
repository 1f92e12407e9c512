import { type ComponentType, createContext, type ReactNode, use } from 'react';
import type { ActionOf } from '../../rules/action.ts';
import type { Check } from '../../rules/dice.ts';
import type { Card, Counter } from '../../rules/items.ts';
import type { RollChoices } from '../../rules/rolls.ts';
import { openDialog } from '../controls/overlay.ts';
import { Subject } from './Subject.tsx';

/**
 * The dialogs about a character, with their props. They are opened by name because they aren't in the first download,
 * and the app supplies them when they arrive.
 */
interface DialogProps {
  AllyBoon: object;
  CardChoices: { card: Card; use: ActionOf<'useCard'>; check: Check | undefined; after?: () => void };
  CardEditor: { cardId?: string };
  CardLibrary: object;
  CounterAmount: { counter: Counter };
  CountersEditor: { adding?: boolean };
  DeathRoll: object;
  ExperienceAmount: object;
  History: object;
  HouseRules: object;
  HpAmount: object;
  LastTask: object;
  NewCondition: object;
  NoteEditor: { noteId?: string };
  ResolveBreak: object;
  Roller: { statId: string; resumed?: RollChoices };
  RulesHelp: object;
  Settings: object;
  ShareDialog: object;
  StatsEditor: { list: 'stats' | 'aspects' };
  StressAmount: object;
  Successor: object;
  TagsEditor: { adding?: boolean };
}

type DialogName = keyof DialogProps;
export type Dialogs = { [Name in DialogName]: ComponentType<DialogProps[Name]> };

export const DialogsContext = createContext<Dialogs | undefined>(undefined);

function Named({ name, props }: { name: DialogName; props: object | undefined }): ReactNode {
  const Component = use(DialogsContext)?.[name] as ComponentType | undefined;
  return Component && <Component {...props} />;
}

/** `id` is the character that the dialog is about. Only Settings can do without one. */
export function openFor<Name extends DialogName>(
  id: string | undefined,
  name: Name,
  ...[props]: object extends DialogProps[Name] ? [DialogProps[Name]?] : [DialogProps[Name]]
): void {
  const dialog = <Named name={name} props={props} />;
  openDialog(id === undefined ? dialog : <Subject id={id}>{dialog}</Subject>);
}
