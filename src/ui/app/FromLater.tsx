import type { ReactNode } from 'react';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { type Later, NOT_LOADED, useLater } from './later.ts';

/** Renders from a part once it has arrived. */
export function FromLater<Module>({
  part,
  children,
}: {
  part: Later<Module>;
  children: (module: Module) => ReactNode;
}): ReactNode {
  const { module, failed } = useLater(part);
  if (module) return children(module);
  return (
    failed && (
      <Banner text={NOT_LOADED}>
        <Button onClick={() => history.back()}>Go back</Button>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Banner>
    )
  );
}
