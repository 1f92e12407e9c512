import { type ReactNode } from 'react';
import type { Tag } from '../../../rules/items.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { Stars } from '../../controls/Icon.tsx';
import { useCharacter, useField, useSheetId } from '../../pieces/context.ts';
import { Few } from '../../controls/Few.tsx';
import { act } from '../../pieces/play.tsx';
import { ItemGroup, Tile } from './Tile.tsx';

function TagTile({ tag }: { tag: Tag }): ReactNode {
  const id = useSheetId();
  const { exhausted } = tag;
  return (
    <Tile
      data-spent={exhausted || undefined}
      aria-label={`${nameOf(tag)}, ${plural(tag.stars, 'star')}: ${exhausted ? 'exhausted, recover for two boons' : 'ready, exhaust'}`}
      className={`tag pr-6 pl-3 font-semibold max-sm:text-sm ${exhausted ? 'text-soft' : ''}`}
      onClick={() => act(id, { type: exhausted ? 'boon' : 'exhaustTag', tag: tag.id })}
    >
      <span className={exhausted ? 'line-through' : ''}>{nameOf(tag)}</span>
      <Stars count={tag.stars} />
    </Tile>
  );
}

export function Tags(): ReactNode {
  const tags = useField('tags');
  const isUsed = useCharacter(({ rules }) => rules.tags);
  return (
    <ItemGroup label="Tags" className="flex flex-wrap gap-1.5">
      {isUsed && tags.length > 0 && (
        <Few items={tags} most={12} what="tags">
          {(shown) => shown.map((tag) => <TagTile key={tag.id} tag={tag} />)}
        </Few>
      )}
    </ItemGroup>
  );
}
