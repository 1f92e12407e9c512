import { type ReactNode } from 'react';
import { idOf } from '../../../journal/entry.ts';
import { isCampaign } from '../../../rules/played.ts';
import { nameOf } from '../../../rules/words.ts';
import { feedOf, journalsOnScreen } from '../../../store/party.ts';
import { useCharacterStore } from '../../../store/store.ts';
import { Button } from '../../controls/Button.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { Heading, Hint } from '../../controls/Section.tsx';
import { useFirstScreenful } from '../../controls/useDrawn.ts';
import { Recap } from '../../features/recap/Recap.tsx';
import { FeedItem } from '../../pieces/FeedItem.tsx';
import { lineInWords } from '../../pieces/lines.ts';

const SHOWN = 30;

export function Feed(): ReactNode {
  const state = useCharacterStore();
  const lines = useFirstScreenful(feedOf(journalsOnScreen(state), SHOWN), 8);
  return (
    <section aria-label="Recent history" className="flex shrink-0 grow flex-col">
      <div className="flex flex-wrap items-center justify-between">
        <Heading>Tonight</Heading>
        <Button look="link" aria-label="Tonight’s recap" className="px-2!" onClick={() => openDialog(<Recap />)}>
          Recap
        </Button>
      </div>
      {lines.length === 0 && <Hint>What happens to the party shows here.</Hint>}
      <ol tabIndex={0} aria-label="Newest first" className="overflow-y-auto empty:hidden lg:h-0 lg:min-h-12 lg:grow">
        {lines.map(({ sheet, line }) => (
          <FeedItem
            key={sheet.id + idOf(line)}
            name={isCampaign(sheet.character) ? 'GM' : nameOf(sheet.character)}
            text={lineInWords(line)}
            at={line.at}
            off={line.off}
          />
        ))}
      </ol>
    </section>
  );
}
