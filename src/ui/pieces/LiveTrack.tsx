import { type ReactNode } from 'react';
import { boxesOf } from '../../rules/status.ts';
import { tapBubble } from '../../rules/stress.ts';
import { characterNow, useCharacter, useField, useReadOnly, useSheetId } from './context.ts';
import { markTrack } from './play.tsx';
import { Slider } from './Slider.tsx';
import { Track } from './Track.tsx';

/** The track of the character in view, which takes taps unless the sheet is read-only. */
export function LiveTrack({ perRow, bands, slider }: { perRow: number; bands?: boolean; slider?: boolean }): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const rules = useField('rules');
  const stress = useField('stress');
  const boxes = useCharacter(boxesOf);
  const tap = (box: number): void => markTrack(id, tapBubble(characterNow(id), box));
  if (slider && !readOnly) return <Slider rules={rules} boxes={boxes} stress={stress} />;
  return (
    <Track
      rules={rules}
      boxes={boxes}
      stress={stress}
      perRow={perRow}
      bands={bands}
      onTap={readOnly ? undefined : tap}
    />
  );
}
