import { type Check, handfulFor, type Throw } from '../rules/dice.ts';

const RANGE = 2 ** 32;

/** A fair die. Draws from the uneven top of the range are thrown away, since they would favour low faces. */
export function rollDie(sides: number): number {
  for (;;) {
    const [draw = RANGE] = crypto.getRandomValues(new Uint32Array(1));
    if (draw < RANGE - (RANGE % sides)) return (draw % sides) + 1;
  }
}

export function throwDice(check: Check): Throw {
  const { count, sides } = handfulFor(check);
  return { kind: 'rolled', faces: Array.from({ length: count }, () => rollDie(sides)) };
}

/** Small letters and digits. `crypto.randomUUID` doesn't exist on plain http. */
export function randomId(length: number = 8): string {
  return Array.from({ length }, () => (rollDie(36) - 1).toString(36)).join('');
}
