// Paper, downloaded as one part after the sheet is usable.
export { PrintScreen } from './PrintScreen.tsx';
export { WhenPrinted } from './WhenPrinted.tsx';
