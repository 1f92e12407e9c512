import { type ReactNode, useEffect } from 'react';
import { MOST_PLAYER_NAME } from '../../../formats/messages.ts';
import { prefer, usePreferences } from '../../../store/preferences.ts';
import { tableClient } from '../../../store/table.ts';
import { TextField } from '../../controls/Field.tsx';

const PAUSE_MS = 600;

export function PlayerNameField(): ReactNode {
  const name = usePreferences(({ playerName }) => playerName);
  useEffect(() => {
    const timer = setTimeout(() => tableClient.sendPlayerName(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return (
    <TextField
      label="What should the GM call you?"
      autoComplete="given-name"
      maxLength={MOST_PLAYER_NAME}
      value={name}
      onChange={(playerName) => prefer({ playerName })}
      onBlur={() => tableClient.sendPlayerName()}
    />
  );
}
