// Everything that a sheet opens on request, downloaded as one part after the sheet is usable.
export { Confirm } from '../../controls/Confirm.tsx';
export { AllyBoon } from './AllyBoon.tsx';
export { CounterAmount, ExperienceAmount, HpAmount, StressAmount } from './Amounts.tsx';
export { CardChoices } from './CardChoices.tsx';
export { CardEditor } from './CardEditor.tsx';
export { CardLibrary } from './CardLibrary.tsx';
export { DeathRoll } from './DeathRoll.tsx';
export { History } from './History.tsx';
export { HouseRules } from './HouseRules.tsx';
export { LastTask } from './LastTask.tsx';
export { CountersEditor, StatsEditor, TagsEditor } from './ListEditors.tsx';
export { NewCondition } from './NewCondition.tsx';
export { NoteEditor } from './NoteEditor.tsx';
export { ResolveBreak } from './ResolveBreak.tsx';
export { Roller } from './Roller.tsx';
export { RulesHelp } from './RulesHelp.tsx';
export { Settings } from './Settings.tsx';
export { Successor } from './Successor.tsx';
