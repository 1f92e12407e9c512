import type { ReactNode } from 'react';

const PATHS = {
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  edit: 'M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM14 7l3 3',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  grip: 'M5 8h14M5 12h14M5 16h14',
  shown: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM9 12a3 3 0 106 0 3 3 0 10-6 0',
  hidden: 'M3 9c2 3 5 5 9 5s7-2 9-5M12 14v4M6.5 12.5L4.5 16M17.5 12.5l2 3.5',
  note: 'M6 3h12v18H6zM9 8h6M9 12h6M9 16h3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 106 0 3 3 0 10-6 0M5 17a3 3 0 106 0 3 3 0 10-6 0',
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden
      className="size-5 shrink-0 fill-none stroke-current stroke-2"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Star({ className }: { className: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={`size-[0.9em] shrink-0 fill-current ${className}`}>
      <path d="M12 0c1 7.5 4.5 11 12 12-7.5 1-11 4.5-12 12-1-7.5-4.5-11-12-12 7.5-1 11-4.5 12-12z" />
    </svg>
  );
}

/** Up to five stars are drawn one by one; any other number is written. */
export function Stars({ count }: { count: number }): ReactNode {
  return (
    <span aria-hidden className="shrink-0 tracking-wider whitespace-nowrap text-gold">
      {count >= 1 && count <= 5 ? '✦'.repeat(count) : `${count}✦`}
    </span>
  );
}

export const HEART = 'M12 21.5C6 16.8 2 13 2 8.6A5.3 5.3 0 0 1 12 6a5.3 5.3 0 0 1 10 2.6c0 4.4-4 8.2-10 12.9z';

export function Heart({ full, className }: { full: boolean; className: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden
      className={`stroke-current ${full ? 'fill-current' : 'fill-none'} ${className}`}
      strokeWidth={1.4}
      strokeLinejoin="round"
    >
      <path d={HEART} />
    </svg>
  );
}

/** Diamonds, for a small number that is also said in words. */
export function Pips({ filled, of = filled }: { filled: number; of?: number }): ReactNode {
  return (
    <span aria-hidden className="inline-flex shrink-0 gap-1.5 px-0.5 text-gold">
      {Array.from({ length: of }, (_, pip) => (
        <span key={pip} className={`size-2.5 rotate-45 border-current ${pip < filled ? 'border-5' : 'border'}`} />
      ))}
    </span>
  );
}
