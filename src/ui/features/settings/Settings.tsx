import type { ReactNode } from 'react';
import { prefer, usePreferences } from '../../../store/preferences.ts';
import { Choice, optionsOf, Switch } from '../../controls/Choice.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Heading } from '../../controls/Section.tsx';
import { useSheetId } from '../../pieces/context.ts';
import { CAN_STAY_AWAKE } from '../device/awake.ts';
import { UpdateOffer } from '../device/UpdateOffer.tsx';
import { RealDiceSwitch } from '../rolls/RealDiceSwitch.tsx';
import { CharacterSettings } from './CharacterSettings.tsx';

const TRACKS = optionsOf({ bubbles: 'Bubbles', tokens: 'Tokens', slider: 'Slider' });
const THEMES = optionsOf({ device: 'Follow the device', light: 'Light', dark: 'Dark' });

export function Settings(): ReactNode {
  const hasCharacter = useSheetId() !== '';
  const { track, theme, keepAwake } = usePreferences();
  return (
    <Dialog title="Settings">
      {hasCharacter && <CharacterSettings />}
      <Heading>This device</Heading>
      <Choice label="Stress track" options={TRACKS} value={track} onChange={(value) => prefer({ track: value })} />
      <Choice label="Theme" options={THEMES} value={theme} onChange={(value) => prefer({ theme: value })} />
      <RealDiceSwitch />
      {CAN_STAY_AWAKE && (
        <Switch label="Keep the screen awake" on={keepAwake} onChange={(on) => prefer({ keepAwake: on })} />
      )}
      <UpdateOffer />
    </Dialog>
  );
}
