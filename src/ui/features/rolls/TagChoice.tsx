import { type ReactNode } from 'react';
import { nameOf } from '../../../rules/words.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Few } from '../../controls/Few.tsx';
import { useField } from '../../pieces/context.ts';

interface TagChoiceProps {
  value: string | null;
  onChange: (tag: string | null) => void;
}

/** At most one ready tag. Tapping the chosen one again puts it back. */
export function TagChoice({ value, onChange }: TagChoiceProps): ReactNode {
  const options = useField('tags')
    .filter((tag) => !tag.exhausted)
    .map((tag) => ({ value: tag.id, label: `${nameOf(tag)} +${tag.stars}` }));
  if (options.length === 0) return null;
  const choose = (tag: string): void => onChange(tag === value ? null : tag);
  return (
    <Few items={options} most={12} what="tags">
      {(shown) => <Choice label="Add a tag" options={shown} value={value ?? undefined} onChange={choose} />}
    </Few>
  );
}
