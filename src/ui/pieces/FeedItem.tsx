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
    <li className="border-t border-line py-1.5 text-[0.9375rem] leading-snug ">
      <span className="flex items-baseline justify-between gap-2">
        <bdi className="truncate font-bold">{name}</bdi>
        <span className="shrink-0 text-xs text-soft">{when(at)}</span>
      </span>{' '}
      <span className={`line-clamp-4 ${off ? 'text-soft line-through' : ''}`}>{text}</span>
      {off && <span className="sr-only"> (undone)</span>}
    </li>
  );
}
