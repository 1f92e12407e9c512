import type { ReactNode } from 'react';
import { holdOffTaps } from './tapGuard.ts';
import { ButtonRow } from './Button.tsx';

interface BannerProps {
  text: ReactNode;
  /** An alert interrupts a screen reader; a status waits its turn. */
  role?: 'alert' | 'status';
  children?: ReactNode;
}

export function Banner({ text, role = 'alert', children }: BannerProps): ReactNode {
  return (
    <div
      role={role}
      className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t-4 border-ember bg-card px-4 py-2 sm:px-8"
    >
      <p className="grow basis-32 sm:basis-64 font-semibold max-sm:text-sm">{text}</p>
      <ButtonRow ref={holdOffTaps}>{children}</ButtonRow>
    </div>
  );
}
