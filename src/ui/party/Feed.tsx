import { memo, type ReactNode } from 'react';
import { idOf } from '../../journal/entry.ts';
import { nameOf } from '../../rules/notation.ts';
import { feedOf, troupeOf } from '../../store/party.ts';
import { useDesk } from '../../store/store.ts';
import { Heading, Hint } from '../controls/Section.tsx';
import { when } from '../controls/time.ts';
import { useDrawn } from '../controls/useDrawn.ts';
import { lineInWords } from '../sheet/lines.ts';

const SHOWN = 30;

export const FeedItem = memo(function FeedItem({
  name,
  text,
  at,
  off,
}: {
  name: string;
  text: string;
  at: number;
  off?: boolean;
}): ReactNode {
  return (
    <li className="border-t border-line py-1.5 text-[0.9375rem] leading-snug [contain-intrinsic-size:auto_3.5rem] [content-visibility:auto]">
      <span className="flex items-baseline justify-between gap-2">
        <bdi className="truncate font-bold">{name}</bdi> <span className="shrink-0 text-xs text-soft">{when(at)}</span>
      </span>{' '}
      <span className={`line-clamp-4 ${off ? 'text-soft line-through' : ''}`}>{text}</span>
      {off && <span className="sr-only"> (undone)</span>}
    </li>
  );
});

export function Feed(): ReactNode {
  const state = useDesk((current) => current);
  // The cards come first, and the feed a frame later.
  const drawn = useDrawn();
  const lines = drawn ? feedOf(troupeOf(state), SHOWN) : [];
  return (
    <section aria-label="Recent history" className="flex min-h-0 grow flex-col gap-2">
      <Heading>At the table</Heading>
      {drawn && lines.length === 0 && <Hint>What happens to the party shows here.</Hint>}
      <ol tabIndex={0} aria-label="Newest first" className="overflow-y-auto empty:hidden lg:h-0 lg:min-h-40 lg:grow">
        {lines.map(({ sheet, line }) => (
          <FeedItem
            key={sheet.id + idOf(line)}
            name={nameOf(sheet.character)}
            text={lineInWords(line)}
            at={line.at}
            off={line.off}
          />
        ))}
      </ol>
    </section>
  );
}
