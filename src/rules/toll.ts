import type { Character } from './character.ts';
import { hasHp, isDown, isOut } from './status.ts';

/** What is asked about before it happens, unless it is the very thing that was tapped. */
export interface Toll {
  hp: number;
  out: boolean;
  down: boolean;
  trauma: boolean;
}

export function tollBetween(before: Character, after: Character): Toll {
  return {
    hp: hasHp(before) && hasHp(after) ? Math.max(0, before.hp - after.hp) : 0,
    out: isOut(after) && !isOut(before),
    down: isDown(after) && !isDown(before),
    trauma: after.traumas.length > before.traumas.length,
  };
}

/** "costs 1 HP and puts you out", or nothing. */
export function tollInWords({ hp, out, down, trauma }: Toll, who: string = 'you'): string {
  const states = [out && 'out', down && 'Down'].filter(Boolean).join(' and ');
  return [hp > 0 && `costs ${hp} HP`, states && `puts ${who} ${states}`, trauma && 'brings a trauma']
    .filter(Boolean)
    .join(' and ');
}
