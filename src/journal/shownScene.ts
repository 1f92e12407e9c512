import { Campaign, Clock, clocksIn, foesIn } from '../rules/campaign/campaign.ts';
import { canAct, fightersAmong, inOrder } from '../rules/campaign/fight.ts';
import { isBeaten, stateOf } from '../rules/campaign/foes.ts';
import { Character } from '../rules/character.ts';
import { nameOf } from '../rules/words.ts';
import { Journal } from './journal.ts';
import { latestRolls, ToldRoll } from './openRolls.ts';
import { Summary } from './summary.ts';

export interface ShownFoe {
  id: string;
  name: string;
  state: string;
  beaten: boolean;
}

export type ShownClock = Pick<Clock, 'id' | 'name' | 'segments' | 'filled'>;

/** All that players and the TV are told of the GM's campaign. */
export interface ShownScene {
  foes: ShownFoe[];
  clocks: ShownClock[];
  /** While a hidden foe acts, it is nobody's turn. */
  fight: { round: number; order: { name: string; isNow: boolean }[] } | null;
  rolls: ToldRoll[];
}

export const NO_SCENE: ShownScene = { foes: [], clocks: [], fight: null, rolls: [] };

/** Each field is named, so that one added to a foe or a clock stays secret until it is added here. */
export function shownScene(journal: Journal<Campaign> | undefined, party: Character[]): ShownScene {
  if (!journal) return NO_SCENE;
  const campaign = journal.character;
  const { current, fight } = campaign;
  return {
    foes: foesIn(campaign, current)
      .filter(({ shown }) => shown)
      .map((foe) => ({ id: foe.id, name: nameOf(foe), state: stateOf(foe), beaten: isBeaten(foe) })),
    clocks: clocksIn(campaign, current)
      .filter(({ shown }) => shown)
      .map(({ id, name, segments, filled }) => ({ id, name, segments, filled })),
    fight: fight && {
      round: fight.turn.round,
      order: inOrder(fightersAmong(campaign, party), fight.order)
        .filter((fighter) => !fighter.foe || (fighter.foe.shown && canAct(fighter)))
        .map(({ id, name }) => ({ name, isNow: id === fight.turn.whose })),
    },
    rolls: latestRolls(journal),
  };
}

/** Everyone's open rolls and the GM's, newest first. */
export function rollsAmong(party: Summary[], scene: ShownScene): (ToldRoll & { id: string; name: string })[] {
  return [...party, { id: 'gm', name: 'GM', rolls: scene.rolls }]
    .flatMap(({ id, name, rolls }) => rolls.map((roll) => ({ id, name, ...roll })))
    .toSorted((one, other) => other.at - one.at);
}

export function whoseTurn({ fight }: ShownScene): string | undefined {
  return fight ? `${fight.order.find(({ isNow }) => isNow)?.name ?? 'The GM'}’s turn` : undefined;
}
