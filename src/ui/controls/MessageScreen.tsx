import type { ReactNode } from 'react';

/** A whole screen with one thing to say or ask. */
export function MessageScreen({
  title,
  alert,
  children,
}: {
  title: string;
  alert?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="mx-auto stack w-full max-w-2xl gap-4 px-4 py-6 sm:px-8 sm:py-12 [&>button]:justify-self-start">
      <h1 className="font-serif text-3xl font-bold sm:text-4xl">{title}</h1>
      {alert && (
        <p role="alert" className="border-l-4 border-ember pl-4 text-lg">
          {alert}
        </p>
      )}
      {children}
    </div>
  );
}
