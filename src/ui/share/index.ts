// Links and files, downloaded as one part after the sheet is usable.
export { Files } from './Files.tsx';
export { acceptDropsAndPastes } from './intake.tsx';
export { ShareDialog } from './ShareDialog.tsx';
export { ViewScreen } from './ViewScreen.tsx';
