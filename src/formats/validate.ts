import * as v from 'valibot';
import { Action } from '../rules/action.ts';
import { applyTo, Played } from '../rules/played.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';

const FIRST_ISSUE_ONLY = { abortEarly: true };

function inWords(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue)?.slice(0, 80);
  if (issue.type === 'strict_object' && issue.expected === 'never')
    return `“${path}” isn’t one that Brink knows. Check its spelling.`;
  if (issue.input === undefined) return path ? `“${path}” is missing.` : 'It is empty.';
  const words = issue.message.startsWith('Invalid ')
    ? `Expected ${issue.expected}, but found ${issue.received.slice(0, 40)}.`
    : issue.message;
  return path ? `At “${path}”: ${words}` : words;
}

/** Where outside data becomes typed. A refusal names the field and what is wrong with it. */
export function validate<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | Refusal {
  const result = v.safeParse(schema, input, FIRST_ISSUE_ONLY);
  return result.success ? result.output : refuse(inWords(result.issues[0]));
}

/** For what a player has just entered, where the field needs no naming. */
export function validateInput<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | Refusal {
  const result = v.safeParse(schema, input, FIRST_ISSUE_ONLY);
  return result.success ? result.output : refuse(result.issues[0].message);
}

export function whyInvalid(schema: v.GenericSchema, input: unknown): Refusal | undefined {
  const checked = validateInput(schema, input);
  return isRefusal(checked) ? checked : undefined;
}

/** What an action that a player has just entered would do, without recording it. */
export function tryAction<Held extends Played>(played: Held, action: Action): Held | Refusal {
  const checked = validateInput(Action, action);
  return isRefusal(checked) ? checked : applyTo(played, checked);
}

/** Undefined where the text isn't JSON. */
export function parseJson(text: string, onFault?: (fault: SyntaxError) => void): unknown {
  try {
    return JSON.parse(text);
  } catch (fault) {
    onFault?.(fault as SyntaxError);
    return undefined;
  }
}
