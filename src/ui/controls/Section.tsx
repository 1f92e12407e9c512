import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** Sits opposite the title. */
  aside?: ReactNode;
  children?: ReactNode;
}

export function Heading({ children }: { children: ReactNode }): ReactNode {
  return <h2 className="max-w-full shrink-0 font-serif text-lg leading-6 font-bold sm:text-xl">{children}</h2>;
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-sm text-soft sm:text-[0.9375rem]">{children}</p>;
}

export function Section({ title, aside, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title}>
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-2">
        <Heading>{title}</Heading>
        <div className="flex flex-wrap items-center *:[button]:last:-mr-2.5 sm:*:[button]:last:-mr-4">{aside}</div>
      </div>
      {children}
    </section>
  );
}
