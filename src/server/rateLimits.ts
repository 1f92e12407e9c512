import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { ToServer } from '../formats/messages.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';

/** Points per so many seconds, and what a client past that is told. */
export const RATES = {
  guesses: { points: 10, duration: 60, tooMany: 'Too many wrong codes.' },
  tables: { points: 30, duration: 600, tooMany: 'Too many new tables from this address.' },
  visits: { points: 120, duration: 60, tooMany: 'Too many attempts to join from this address.' },
  connections: { points: 600, duration: 60, tooMany: 'Too many connections from this address.' },
  messages: { points: 2000, duration: 10, tooMany: 'Too many messages. Nothing is lost: they will be sent again.' },
  /** Milliseconds of the server's time. */
  work: { points: 1500, duration: 10, tooMany: 'Too much at once. Nothing is lost: it will be sent again.' },
  /** What a device sends, and the journals that it asks for. */
  bytes: { points: 20_000_000, duration: 20, tooMany: 'Too much data. Nothing is lost: it will be sent again.' },
};

export class RateLimit {
  readonly #limiter: RateLimiterMemory;
  readonly #tooMany: string;

  constructor({ tooMany, ...rate }: (typeof RATES)[keyof typeof RATES]) {
    this.#limiter = new RateLimiterMemory(rate);
    this.#tooMany = tooMany;
  }

  spend(who: string, points: number = 1): Promise<Refusal | undefined> {
    return this.#limiter.consume(who, points).then(
      () => undefined,
      ({ msBeforeNext }: RateLimiterRes) =>
        refuse(`${this.#tooMany} Try again in ${Math.ceil(msBeforeNext / 1000)} seconds.`),
    );
  }

  async refund(who: string): Promise<void> {
    await this.#limiter.reward(who);
  }
}

/** Anyone can get more keys, so the devices at one address share a limit too, this many times one device's. */
const DEVICES_PER_ADDRESS = { messages: 15, work: 3, bytes: 5 };

/** A limit on each device, and a larger one on its address. */
export class DeviceRateLimit {
  readonly #device: RateLimit;
  readonly #address: RateLimit;

  constructor(name: keyof typeof DEVICES_PER_ADDRESS) {
    const rate = RATES[name];
    this.#device = new RateLimit(rate);
    this.#address = new RateLimit({ ...rate, points: rate.points * DEVICES_PER_ADDRESS[name] });
  }

  /** A device that is past its own limit uses up no more of its neighbours'. */
  async spend({ device, address }: Caller, points: number): Promise<Refusal | undefined> {
    return (await this.#device.spend(device, points)) ?? this.#address.spend(address, points);
  }
}

export interface Caller {
  device: string;
  address: string;
}

/** What every message costs, before it is even read. */
export const BASE_COST = 5;

/** Roughly the further work that a message asks for. */
export function extraCost(message: ToServer): number {
  if ('entries' in message) return message.entries.length * 2;
  return 'journal' in message ? 12 : 5;
}
