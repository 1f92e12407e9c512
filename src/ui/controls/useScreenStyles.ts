import { useInsertionEffect } from 'react';

/** Names the screen on the root element. `:root:has()` would make every screen search the whole page when an element is added. */
export function useScreenStyles(screen: string): void {
  useInsertionEffect(() => {
    const { dataset } = document.documentElement;
    dataset.screen = screen;
    return () => {
      delete dataset.screen;
    };
  }, [screen]);
}
