import { type ReactNode, useState } from 'react';
import { nameOf } from '../../../rules/words.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { useCharacter } from '../../pieces/context.ts';

const FIRST_FEW = 12;

/** At most one ready tag. Tapping the chosen one again puts it back. */
export function TagChoice({
  value,
  onChange,
}: {
  value: string | null;
  onChange: (tag: string | null) => void;
}): ReactNode {
  const [all, setAll] = useState(false);
  const ready = useCharacter((character) => character.tags).filter((tag) => !tag.exhausted);
  if (ready.length === 0) return null;
  const options = (all ? ready : ready.slice(0, FIRST_FEW)).map((tag) => ({
    value: tag.id,
    label: `${nameOf(tag)} +${tag.stars}`,
  }));
  return (
    <>
      <Choice
        label="Add a tag"
        options={options}
        value={value}
        onChange={(tag) => onChange(tag === value ? null : tag)}
      />
      {options.length < ready.length && <Button onClick={() => setAll(true)}>Show all {ready.length} tags</Button>}
    </>
  );
}
