// What only a browser with saved characters needs, downloaded after the start screen is usable.
export { ProblemBanner } from './ProblemBanner.tsx';
export { Roster } from './Roster.tsx';
