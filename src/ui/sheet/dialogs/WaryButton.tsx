import { type ReactNode, useEffect, useState } from 'react';
import { Button, type ButtonProps } from '../../controls/Button.tsx';
import { GHOST_TAP_MS } from '../../controls/Dialog.tsx';

/** For a fatal answer that appears where the finger has just been: the second half of a double tap can't give it. */
export function WaryButton(props: ButtonProps): ReactNode {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), GHOST_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return <Button disabled={!ready} {...props} />;
}
