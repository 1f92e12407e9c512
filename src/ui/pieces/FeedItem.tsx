import type { ReactNode } from 'react';
import { when } from '../controls/time.ts';

interface FeedItemProps {
  name: string;
  text: string;
  at: number;
  off?: boolean;
}

/** One line of a character's history, among other characters'. */
export function FeedItem({ name, text, at, off }: FeedItemProps): ReactNode {
  return (
    <li className="flex items-baseline justify-between gap-2 border-t border-line py-1 text-sm leading-snug">
      <span className="line-clamp-4">
        <bdi className="font-bold">{name}</bdi> <span className={off ? 'text-soft line-through' : ''}>{text}</span>
        {off && <span className="sr-only"> (undone)</span>}
      </span>{' '}
      <span className="shrink-0 text-xs text-soft narrow:hidden">{when(at)}</span>
    </li>
  );
}
