import type { ReactNode } from 'react';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { type Later, NOT_LOADED, useLater } from './later.ts';

interface FromLaterProps<Module> {
  part: Later<Module>;
  /** For a part that nobody has asked for yet, whose failure to arrive is no news. */
  quiet?: boolean;
  children: (module: Module) => ReactNode;
}

/** Renders from a part once it has arrived. */
export function FromLater<Module>({ part, quiet = false, children }: FromLaterProps<Module>): ReactNode {
  const { module, failed } = useLater(part);
  if (module) return children(module);
  return (
    failed &&
    !quiet && (
      <Banner text={NOT_LOADED}>
        <Button onClick={() => history.back()}>Go back</Button>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Banner>
    )
  );
}
