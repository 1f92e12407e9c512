export { CardChoices } from '../features/cards/CardChoices.tsx';

export { DeathRoll } from '../features/death/DeathRoll.tsx';
export { LastTask } from '../features/death/LastTask.tsx';
export { Successor } from '../features/death/Successor.tsx';
export { EditMode } from '../features/editing/EditMode.tsx';
export { NoteEditor } from '../features/editing/NoteEditor.tsx';
export { ShareDialog } from '../features/files/ShareDialog.tsx';
export { HouseRules } from '../features/houseRules/HouseRules.tsx';
export { RulesHelp } from '../features/houseRules/RulesHelp.tsx';
export { AllyBoon } from '../features/play/AllyBoon.tsx';
export { CounterAmount, ExperienceAmount, HpAmount, StressAmount } from '../features/play/Amounts.tsx';
export { History } from '../features/play/History.tsx';
export { NewCondition } from '../features/play/NewCondition.tsx';
export { ResolveBreak } from '../features/play/ResolveBreak.tsx';
export { Banes } from '../features/rolls/Banes.tsx';
export { FreeDice } from '../features/rolls/FreeDice.tsx';
export { Roller } from '../features/rolls/Roller.tsx';
export { Settings } from '../features/settings/Settings.tsx';

export { AnswerCall } from '../features/calls/AnswerCall.tsx';
export { SceneForPlayer, WhoseTurn } from '../features/scene/ShownScene.tsx';

export { Actions } from '../features/effort/Actions.tsx';
export { Crew, CrewOffers } from '../features/effort/Crew.tsx';
export { HarmPanel } from '../features/harm/HarmPanel.tsx';
export { NameTrauma, Traumas } from '../features/harm/Traumas.tsx';
