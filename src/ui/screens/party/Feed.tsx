import { type ReactNode } from 'react';
import { idOf } from '../../../journal/entry.ts';
import { nameOf } from '../../../rules/words.ts';
import { feedOf, partyAndBench } from '../../../store/party.ts';
import { useCharacterStore } from '../../../store/store.ts';
import { Heading, Hint } from '../../controls/Section.tsx';
import { useFirstScreenful } from '../../controls/useDrawn.ts';
import { FeedItem } from '../../pieces/FeedItem.tsx';
import { lineInWords } from '../../pieces/lines.ts';

const SHOWN = 30;

export function Feed(): ReactNode {
  const state = useCharacterStore((current) => current);
  const lines = useFirstScreenful(feedOf(partyAndBench(state), SHOWN), 8);
  return (
    <section aria-label="Recent history" className="flex min-h-0 grow flex-col gap-2">
      <Heading>At the table</Heading>
      {lines.length === 0 && <Hint>What happens to the party shows here.</Hint>}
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
