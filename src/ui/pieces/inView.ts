import { useCallback, type RefCallback } from 'react';
import { create } from 'zustand';

/** The party cards whose buttons the GM can't see just now. */
export const useOutOfView = create<{ ids: string[] }>(() => ({ ids: [] }));

/** About as much as the bar at the bottom covers. */
const UNDER_THE_BAR = '0px 0px -80px';

/** A ref for the part of a character's card that holds its requests. */
export function useWatchedForView(id: string): RefCallback<HTMLElement> {
  return useCallback(
    (element: HTMLElement) => {
      const note = (isOut: boolean): void =>
        useOutOfView.setState(({ ids }) =>
          ids.includes(id) === isOut ? {} : { ids: isOut ? [...ids, id] : ids.filter((other) => other !== id) },
        );
      const observer = new IntersectionObserver((changes) => note(!changes.at(-1)?.isIntersecting), {
        rootMargin: UNDER_THE_BAR,
      });
      observer.observe(element);
      return () => {
        observer.disconnect();
        note(false);
      };
    },
    [id],
  );
}
