import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

const LOOKS = {
  plain: 'border-line bg-card font-semibold',
  solid: 'border-ink bg-ink font-semibold text-card',
  ember: 'border-ember bg-card font-semibold text-ember',
  grave: 'border-ember bg-ember font-semibold text-card',
  quiet: 'border-transparent text-soft forced-colors:border-0',
  link: 'border-transparent font-semibold text-ember forced-colors:border-0',
  /** The rules would refuse it. It can still be tapped, to hear why. */
  barred: 'border-dashed border-edge text-soft',
};
export type ButtonLook = keyof typeof LOOKS;

export interface ButtonProps extends ComponentProps<'button'> {
  look?: ButtonLook;
}

export function Button({ look = 'plain', className = '', ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`inline-flex min-h-11 min-w-11 items-center justify-center gap-1.5 rounded-xl border px-2.5 py-1 leading-tight active:opacity-70 max-sm:text-[0.9375rem] sm:px-[var(--button-pad,1rem)] ${look === 'quiet' || look === 'link' ? '' : 'sm:max-lg:min-h-12'} ${LOOKS[look]} ${className}`}
      {...props}
    />
  );
}

export function IconButton({
  icon,
  label,
  className = '',
  ...props
}: ButtonProps & { icon: IconName; label: string }): ReactNode {
  return (
    <Button aria-label={label} className={`shrink-0 px-0! ${className}`} {...props}>
      <Icon name={icon} />
    </Button>
  );
}

export function ButtonRow({ className = '', ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={`flex flex-wrap items-center gap-1.5 sm:gap-2 ${className}`} {...props} />;
}
