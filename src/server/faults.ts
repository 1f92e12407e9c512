import { type Refusal, refuse } from '../rules/refusal.ts';

const REPEAT_MS = 10_000;

/** By SQLite's error codes. */
const CAUSES: [code: RegExp, words: string][] = [
  [/FULL/, 'its disk is full'],
  [/BUSY|LOCKED/, 'another program has locked its database'],
  [/READONLY|CANTOPEN|IOERR/, 'it can’t write to its disk'],
  [/CORRUPT|NOTADB/, 'its database is damaged'],
];

let last = { message: '', at: 0 };

/** Logs a failure, though not each of its retries, and gives the words for those at the table. Keys stay out of the log. */
export function reportFault(error: unknown): Refusal {
  const { message, stack, code = '' } = error as NodeJS.ErrnoException;
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  if (message !== last.message || Date.now() - last.at > REPEAT_MS) {
    console.error(cause ? `brink: can’t save, because ${cause} (${code}: ${message})` : `brink: ${stack}`);
    last = { message, at: Date.now() };
  }
  return refuse(
    `The server couldn’t do that${cause ? `: ${cause}.` : '. Its log says why.'} Each device keeps its actions until the server has them.`,
  );
}

/** One table's fault, such as a full disk, must not stop the others. */
export async function guarded<Result>(work: () => Result | Promise<Result>): Promise<Result | Refusal> {
  try {
    return await work();
  } catch (error) {
    return reportFault(error);
  }
}
