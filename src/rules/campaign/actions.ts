import * as v from 'valibot';
import { Flag, ItemId, Name, Time, wholeNumber } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { Blow, Call, ClockDesign, Fight, FoeDesign, Order, Scene, Turn } from './campaign.ts';

const id = ItemId;
const by = wholeNumber('A change', -LIMITS.tally, LIMITS.tally);

/** What the GM does in play. */
export const CAMPAIGN_PLAY = {
  playScene: { id },
  markFoe: { id, by },
  /** `blow` is all that the roll deals, of which some may have been applied already. */
  strikeFoe: { id, blow: Blow },
  setFoeCondition: { id, name: Name, on: Flag },
  tickClock: { id, by },
  show: { list: v.picklist(['foes', 'clocks']), id, shown: Flag },
  makeCall: { call: Call },
  endCall: { id },
  beginFight: { fight: Fight },
  passTurn: { from: Turn, to: Turn },
  endFight: { id },
};

/** What the GM prepares. A campaign also takes `writeNote`, `throwDice` and `bin`, as a character does. */
export const CAMPAIGN_EDITS = {
  addScene: { scene: Scene },
  editScene: { id, changes: v.partial(v.omit(Scene, ['id'])) },
  addFoe: { foe: FoeDesign },
  editFoe: { id, changes: v.partial(v.omit(FoeDesign, ['id', 'scene', 'shown'])) },
  addClock: { clock: ClockDesign },
  editClock: { id, changes: v.partial(v.omit(ClockDesign, ['id', 'shown'])) },
  discard: { list: v.picklist(['scenes', 'foes', 'clocks']), id },
  setOrder: { order: Order },
  takeUp: { at: Time },
};
