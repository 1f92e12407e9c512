import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';

const KINDS = {
  stress: { look: 'solid', sign: "before:content-['+']" },
  damage: { look: 'plain', sign: "before:content-['−']" },
} as const;

/** The sign is drawn and not written, so that the visible label stays within the button's name. */
export function QuickAmounts({
  kind,
  onTake,
}: {
  kind: keyof typeof KINDS;
  onTake: (amount: number) => void;
}): ReactNode {
  const { look, sign } = KINDS[kind];
  return [1, 2, 3].map((amount) => (
    <Button
      key={amount}
      look={look}
      aria-label={`Take ${amount} ${kind}`}
      className={`gap-0! text-lg! sm:min-w-[calc(2.5rem+var(--button-pad,1rem))] ${sign}`}
      onClick={() => onTake(amount)}
    >
      {amount}
    </Button>
  ));
}
