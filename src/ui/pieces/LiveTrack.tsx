import { type ReactNode, useCallback } from 'react';
import { boxesOf } from '../../rules/status.ts';
import { tapBubble } from '../../rules/stress.ts';
import { characterNow, useCharacter, useReadOnly, useSheetId } from './context.ts';
import { markTrack } from './play.tsx';
import { Slider } from './Slider.tsx';
import { Track } from './Track.tsx';

/** The track of the character in view, which takes taps unless the sheet is read-only. */
export function LiveTrack({ perRow, bands, slider }: { perRow: number; bands?: boolean; slider?: boolean }): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const rules = useCharacter((character) => character.rules);
  const stress = useCharacter((character) => character.stress);
  const boxes = useCharacter(boxesOf);
  const tap = useCallback((box: number) => markTrack(id, tapBubble(characterNow(id), box)), [id]);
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
