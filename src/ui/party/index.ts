// The party screen, downloaded as one part after the sheet is usable.
export { PartyScreen } from './PartyScreen.tsx';
