import { type ComponentType, createContext, type ReactNode, use } from 'react';
import type { ActionOf } from '../../rules/action.ts';
import { Check } from '../../rules/dice/check.ts';
import type { Card, Counter } from '../../rules/items.ts';
import { Button, type ButtonProps } from '../controls/Button.tsx';
import { openDialog } from '../controls/overlay.ts';
import { useSheetId } from './context.ts';
import { Subject } from './Subject.tsx';

/**
 * The dialogs and panels about a character, with their props. They are opened by name because they aren't in the first download,
 * and the app supplies them when they arrive.
 */
interface DialogProps {
  Actions: { rolling?: string; onRoll: (subject: RollSubject) => void };
  AllyBoon: object;
  Crew: { onRoll: (subject: RollSubject) => void };
  CrewOffers: { onRoll: (subject: RollSubject) => void };
  HarmPanel: object;
  NameTrauma: object;
  Traumas: object;
  AnswerCall: { onOptions: (call: string) => void };
  Banes: object;
  CardChoices: { card: Card; use: ActionOf<'useCard'>; check: Check | undefined };

  CounterAmount: { counter: Counter };

  DeathRoll: object;
  EditMode: { onDone: () => void };
  ExperienceAmount: object;
  FreeDice: object;
  History: object;
  HouseRules: object;
  HpAmount: object;
  LastTask: object;
  NewCondition: object;
  NoteEditor: { noteId?: string };
  ResolveBreak: object;
  Roller: { subject: RollSubject; onClose: () => void };
  RulesHelp: object;
  SceneForPlayer: { id: string };
  Settings: object;
  ShareDialog: object;

  StressAmount: object;
  Successor: object;
  WhoseTurn: { id: string };
}

/** The id of what is being rolled. */
export interface RollSubject {
  stat?: string;
  weapon?: string;
  call?: string;
  purpose?: 'vice';
  /** The id of the teammate whose group action it joins. */
  leader?: string;
}

type DialogName = keyof DialogProps;
export type Dialogs = { [Name in DialogName]: ComponentType<DialogProps[Name]> };

export const DialogsContext = createContext<Dialogs | undefined>(undefined);

/** One of them, in place. It shows nothing until it has arrived. */
export function LaterPart<Name extends DialogName>({ name, ...props }: { name: Name } & DialogProps[Name]): ReactNode {
  const Component = use(DialogsContext)?.[name] as ComponentType | undefined;
  return Component && <Component {...props} />;
}

/** `id` is the character that the dialog is about. Only Settings can do without one. */
export function openFor<Name extends DialogName>(
  id: string | undefined,
  name: Name,
  ...[props]: object extends DialogProps[Name] ? [DialogProps[Name]?] : [DialogProps[Name]]
): void {
  // The signature above has already matched the props to the name.
  const Part = LaterPart as ComponentType<{ name: DialogName }>;
  const dialog = <Part name={name} {...props} />;
  openDialog(id === undefined ? dialog : <Subject id={id}>{dialog}</Subject>);
}

type NeedsNoProps = { [Name in DialogName]: object extends DialogProps[Name] ? Name : never }[DialogName];

/** Opens a dialog about the character in view. */
export function OpenButton({ dialog, ...props }: ButtonProps & { dialog: NeedsNoProps }): ReactNode {
  const id = useSheetId();
  return <Button onClick={() => openFor(id, dialog)} {...props} />;
}

/** For code that has already arrived, and so can name the component itself. */
export function openAbout(id: string, dialog: ReactNode): void {
  openDialog(<Subject id={id}>{dialog}</Subject>);
}
