import { runInNewContext } from 'node:vm';

const MOST_MS = 300;

/**
 * Gives up on pure work that would hold up every other table, as a history made of hundreds of undos can. A script's
 * timeout is the one way that Node has to interrupt code that never yields.
 */
export function withinTimeLimit<Result>(work: () => Result): Result | undefined {
  try {
    return runInNewContext('work()', { work }, { timeout: MOST_MS }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}
