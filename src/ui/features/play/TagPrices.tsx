import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../rules/limits.ts';
import { priceOfTag } from '../../../rules/tags.ts';
import { nameOf } from '../../../rules/words.ts';
import { randomId } from '../../../store/random.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Few } from '../../controls/Few.tsx';
import { TextInput } from '../../controls/Field.tsx';
import { Heading } from '../../controls/Section.tsx';
import { useCharacter, useField, useSheetId } from '../../pieces/context.ts';
import { act } from '../../pieces/play.tsx';

/** Experience buys and raises tags at the game's prices. */
export function TagPrices(): ReactNode {
  const id = useSheetId();
  const tags = useField('tags').filter(({ stars }) => stars < LIMITS.stars);
  const left = useCharacter(({ earned, spent }) => earned - spent);
  const [name, setName] = useState('');
  const buy = (): void => {
    if (act(id, { type: 'buyTag', id: randomId(), name })) setName('');
  };
  const lookFor = (stars: number): 'plain' | 'barred' => (priceOfTag(stars) > left ? 'barred' : 'plain');
  return (
    <>
      <Heading>Tags, with {left} to spend</Heading>
      <ButtonRow>
        <TextInput
          label="A new tag"
          placeholder="A new tag"
          className="grow basis-32"
          value={name}
          onChange={setName}
          onEnter={buy}
        />
        <Button look={lookFor(1)} onClick={buy}>
          Buy for {priceOfTag(1)}
        </Button>
      </ButtonRow>
      <ButtonRow className="empty:hidden">
        <Few items={tags} most={12} what="tags">
          {(shown) =>
            shown.map((tag) => (
              <Button
                key={tag.id}
                look={lookFor(tag.stars + 1)}
                onClick={() => act(id, { type: 'raiseTag', tag: tag.id, to: tag.stars + 1 })}
              >
                Raise {nameOf(tag)} to {tag.stars + 1}✦ for {priceOfTag(tag.stars + 1)}
              </Button>
            ))
          }
        </Few>
      </ButtonRow>
    </>
  );
}
