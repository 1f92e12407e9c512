import * as v from 'valibot';
import { wholeNumber } from '../../rules/fields.ts';
import { toVersion2 } from './version2.ts';
import type { Migration, StoredKind } from './step.ts';

/** The step at index 0 turns version 1 into version 2, and so on. A released step is never edited. */
const STEPS: Migration[] = [toVersion2];

/** Saves, files and links share one number. */
export const FORMAT_VERSION = STEPS.length + 1;

export const Versioned = v.object({ version: wholeNumber('A version', 1, 1_000_000) });

/** Raw data of an earlier version, in today's shape. Anything else comes back as it is, for the schema to judge. */
export function migrate(kind: StoredKind, raw: unknown, version: number): unknown {
  return STEPS.filter((_, index) => index + 1 >= version).reduce((data, step) => step[kind]?.(data) ?? data, raw);
}
