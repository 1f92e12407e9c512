import type { Character } from './character.ts';
import { hasHp, isDown, isOut } from './status.ts';

/** What is asked about before it happens, unless it is the very thing that was tapped. */
export interface Harm {
  hp: number;
  out: boolean;
  down: boolean;
}

export function harmBetween(before: Character, after: Character): Harm {
  return {
    hp: hasHp(before) && hasHp(after) ? Math.max(0, before.hp - after.hp) : 0,
    out: isOut(after) && !isOut(before),
    down: isDown(after) && !isDown(before),
  };
}

/** "costs 1 HP and puts you out", or nothing. */
export function harmInWords({ hp, out, down }: Harm, who: string = 'you'): string {
  const states = [out && 'out', down && 'Down'].filter(Boolean).join(' and ');
  return [hp > 0 && `costs ${hp} HP`, states && `puts ${who} ${states}`].filter(Boolean).join(' and ');
}
