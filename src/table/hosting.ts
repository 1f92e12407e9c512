import * as v from 'valibot';
import { parseJson } from '../formats/validate.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { UNREACHABLE } from './socket.ts';

const About = v.fallback(v.object({ tables: v.boolean(), reason: v.optional(v.string()) }), { tables: false });

/** Why this site can't host tables, if it can't. Brink's server answers in place of the static file. */
export async function whyNoTables(): Promise<Refusal | undefined> {
  try {
    const response = await fetch('brink.json', { cache: 'no-store' });
    if (response.status >= 500) return UNREACHABLE;
    const { tables, reason = 'it is a static site' } = v.parse(About, parseJson(await response.text()));
    return tables ? undefined : refuse(`This copy of Brink can’t host a live table: ${reason}. Everything else works.`);
  } catch {
    return UNREACHABLE;
  }
}
