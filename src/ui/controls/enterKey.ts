import type { KeyboardEvent } from 'react';

/** The key code of any key that an input method has handled. */
const COMPOSING = 229;

/**
 * Enter also picks a word in Chinese and Japanese input, and that one doesn't count.
 * Safari ends the composition before it sends the key, so there only the key code tells.
 */
export function isEnter({ key, keyCode, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !nativeEvent.isComposing && keyCode !== COMPOSING;
}
