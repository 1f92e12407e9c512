import * as v from 'valibot';
import { isCampaign } from '../rules/played.ts';
import { counts, Line, type Change } from './entry.ts';
import { Journal } from './journal.ts';
import { isAutomatic } from './undo.ts';

const ABOUT_LAST_ROLL: Change['type'][] = ['roll', 'doubleDown', 'correctRoll', 'setOutcome', 'verdict'];

/** The lines about dice that the whole table may hear. Whatever follows from a secret roll is secret too. */
export function openRolls({ base, lines }: Journal): Line[] {
  let isSecret = !isCampaign(base) && base.lastRoll?.check.secret;
  return lines.filter(counts).filter(({ action }) => {
    if (action.type === 'roll') isSecret = action.check.secret;
    if (action.type === 'throwDice') return !action.secret;
    if (action.type === 'rollForDeath' || action.type === 'endGroup') return true;
    return (
      !isSecret && (ABOUT_LAST_ROLL.includes(action.type) || (action.type === 'useCard' && action.thrown !== undefined))
    );
  });
}

export const ToldRoll = v.object({ at: v.number(), text: v.string() });
export type ToldRoll = v.InferOutput<typeof ToldRoll>;

/** A roll and its verdict read as one. */
export function toldRolls(lines: Line[]): ToldRoll[] {
  return lines.flatMap((line, index) => {
    const next = lines[index + 1];
    return isAutomatic(line)
      ? []
      : { at: line.at, text: next && isAutomatic(next) ? `${line.text} ${next.text}` : line.text };
  });
}

const ROLLS_SHOWN = 5;

export function latestRolls(journal: Journal): ToldRoll[] {
  return toldRolls(openRolls(journal).slice(-2 * ROLLS_SHOWN)).slice(-ROLLS_SHOWN);
}
