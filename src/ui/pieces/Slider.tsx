import type { CSSProperties, ReactNode } from 'react';
import { upTo } from '../../rules/numbers.ts';
import type { RuleSet } from '../../rules/ruleSet.ts';
import { moveStressTo } from '../../rules/stress.ts';
import { useRangeDrag } from '../controls/useRangeDrag.ts';
import { characterNow, useSheetId } from './context.ts';
import { markTrack } from './play.tsx';
import { Bands } from './Track.tsx';

/** The track as a native range. Dragging only previews; letting go makes one action. */
export function Slider({ rules, boxes, stress }: { rules: RuleSet; boxes: number; stress: number }): ReactNode {
  const id = useSheetId();
  const [dragged, handlers] = useRangeDrag(boxes, (level) => {
    const character = characterNow(id);
    if (level !== character.stress) markTrack(id, moveStressTo(character, level));
  });
  const shown = dragged ?? stress;

  // Each column is centred on one stop of the thumb, whose own width is 3rem.
  const stops: CSSProperties = {
    gridTemplateColumns: `repeat(${boxes + 1}, 1fr)`,
    marginInline: `calc(1.5rem - (100% - 3rem) / ${2 * boxes})`,
  };
  return (
    <div className="overflow-x-clip px-1">
      <input
        type="range"
        aria-label="Stress"
        aria-valuetext={`${shown} of ${boxes}`}
        min={0}
        max={boxes}
        value={shown}
        className="slider"
        style={{ '--filled': `calc(1.5rem + (100% - 3rem) * ${shown / boxes})` } as CSSProperties}
        {...handlers}
      />
      <div aria-hidden className="grid text-center font-serif narrow:*:text-[4vw]" style={stops}>
        {upTo(boxes, 0).map((level) => (
          <span key={level} className={level === shown ? 'font-bold text-ember' : 'text-soft'}>
            {level}
          </span>
        ))}
        <Bands rules={rules} boxes={boxes} first={0} last={boxes} stress={shown} />
      </div>
    </div>
  );
}
