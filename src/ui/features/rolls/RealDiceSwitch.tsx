import type { ReactNode } from 'react';
import { prefer, usePreferences } from '../../../store/preferences.ts';
import { Switch } from '../../controls/Choice.tsx';

export function RealDiceSwitch(): ReactNode {
  const on = usePreferences((preferences) => preferences.realDice);
  return <Switch label="I roll real dice" on={on} onChange={(realDice) => prefer({ realDice })} />;
}
