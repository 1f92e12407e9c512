import { Check, Throw } from '../rules/dice/check.ts';
import { handfulFor } from '../rules/dice/dice.ts';

const RANGE = 2 ** 32;

/** A fair die. Draws from the uneven top of the range are thrown away, since they would favour low faces. */
export function rollDie(sides: number): number {
  for (;;) {
    const [draw = RANGE] = crypto.getRandomValues(new Uint32Array(1));
    if (draw < RANGE - (RANGE % sides)) return (draw % sides) + 1;
  }
}

export function throwDice(check: Check): Throw {
  return { kind: 'rolled', faces: handfulFor(check).dice.map(rollDie) };
}

/** Small letters and digits. `crypto.randomUUID` doesn't exist on plain http. */
export function randomId(length: number = 8): string {
  return Array.from({ length }, () => (rollDie(36) - 1).toString(36)).join('');
}
