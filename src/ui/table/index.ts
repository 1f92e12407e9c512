// Live tables, downloaded as one part after the sheet is usable.
export { Doors } from './Doors.tsx';
export { EntryScreen } from './EntryScreen.tsx';
export { SameHit } from './SameHit.tsx';
export { Standing } from './Standing.tsx';
export { TableNotices } from './TableNotices.tsx';
