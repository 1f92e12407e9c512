import { type ReactNode, useEffect } from 'react';
import { redirect } from './address.ts';

export function Redirect({ to }: { to: () => string }): ReactNode {
  useEffect(() => redirect(to()), [to]);
  return null;
}
