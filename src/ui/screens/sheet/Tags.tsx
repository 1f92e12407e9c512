import { type ReactNode } from 'react';
import type { Tag } from '../../../rules/items.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { Stars } from '../../controls/Icon.tsx';
import { Hint, Section } from '../../controls/Section.tsx';
import { useField, useSheetId } from '../../pieces/context.ts';
import { Few } from '../../controls/Few.tsx';
import { act } from '../../pieces/play.tsx';
import { ListButtons, Tile } from './Tile.tsx';

function TagTile({ tag }: { tag: Tag }): ReactNode {
  const id = useSheetId();
  const { exhausted } = tag;
  return (
    <Tile
      spent={exhausted}
      aria-label={`${nameOf(tag)}, ${plural(tag.stars, 'star')}: ${exhausted ? 'exhausted, recover for two boons' : 'ready, exhaust'}`}
      className="max-sm:text-sm"
      onClick={() => act(id, { type: exhausted ? 'boon' : 'exhaustTag', tag: tag.id })}
    >
      <span className={exhausted ? 'line-through' : ''}>{nameOf(tag)}</span>
      <Stars count={tag.stars} />
    </Tile>
  );
}

export function Tags(): ReactNode {
  const tags = useField('tags');
  const aside = (
    <>
      {tags.length > 0 && <Hint>{`${tags.filter((tag) => !tag.exhausted).length} of ${tags.length} ready`}</Hint>}
      <ListButtons editor="TagsEditor" noun="tag" count={tags.length} />
    </>
  );
  return (
    <Section title="Tags" aside={aside}>
      {tags.length === 0 && <Hint>A tag is a trait, like Old Soldier, that adds its stars to one roll.</Hint>}
      <div className="tiles-36 gap-1.5 sm:tiles-48 sm:gap-2">
        <Few items={tags} most={18} what="tags">
          {(shown) => shown.map((tag) => <TagTile key={tag.id} tag={tag} />)}
        </Few>
      </div>
    </Section>
  );
}
