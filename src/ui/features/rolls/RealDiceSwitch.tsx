import type { ReactNode } from 'react';
import { prefer, usePreferences } from '../../../store/preferences.ts';
import { Switch } from '../../controls/Choice.tsx';

export function RealDiceSwitch(): ReactNode {
  const { realDice: on } = usePreferences();
  return <Switch label="I roll real dice" on={on} onChange={(realDice) => prefer({ realDice })} />;
}
