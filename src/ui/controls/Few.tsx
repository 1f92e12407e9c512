import { type ReactNode, useState } from 'react';
import { Button } from './Button.tsx';

interface FewProps<Item> {
  items: Item[];
  most: number;
  /** The items' name, for "Show all 200 tags". */
  what: string;
  children: (shown: Item[]) => ReactNode;
}

/** A very long list shows its start until asked for the rest, which keeps the sheet calm and every tap cheap. */
export function Few<Item>({ items, most, what, children }: FewProps<Item>): ReactNode {
  const [all, setAll] = useState(false);
  if (all || items.length <= most) return <>{children(items)}</>;
  return (
    <>
      {children(items.slice(0, most))}
      <Button className="col-span-full" onClick={() => setAll(true)}>
        Show all {items.length} {what}
      </Button>
    </>
  );
}
