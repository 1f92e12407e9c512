import type { ReactNode } from 'react';
import { Character } from '../../../rules/character.ts';
import { CATASTROPHIC, conditionInWords, HARM_LEVELS, harmAt, HEALING_SEGMENTS } from '../../../rules/harm.ts';
import { upTo } from '../../../rules/numbers.ts';
import { ClockFace } from '../../pieces/ClockFace.tsx';
import { Blanks, TickBox, Title } from './marks.tsx';

export function PaperTraumas({ character: { rules, traumas } }: { character: Character }): ReactNode {
  return (
    <>
      <Title of="Trauma">the last retires you</Title>
      <div className="columns" style={{ ['--columns' as string]: 4 }}>
        {traumas.map((trauma) => (
          <div key={trauma.id} className="item">
            <TickBox ticked /> <span>{trauma.name}</span>
          </div>
        ))}
        <Blanks tick count={Math.max(0, rules.traumas - traumas.length)} />
      </div>
    </>
  );
}

export function PaperHarm({ character }: { character: Character }): ReactNode {
  const { rules, armourUsed = 0, healing = 0 } = character;
  const catastrophic = harmAt(character, CATASTROPHIC).map(conditionInWords).join(', ');
  return (
    <>
      <Title of="Harm">{catastrophic}</Title>
      <div className="marks" style={{ flexWrap: 'nowrap', gap: '6mm' }}>
        <div style={{ flex: 1, minWidth: 0 }}>
          {HARM_LEVELS.toReversed().map(({ level, slots, effect }) => (
            <div key={level} className="item" style={{ alignItems: 'end', gap: '3mm' }}>
              <b style={{ width: '44mm' }}>
                {level}: {effect}
              </b>
              {upTo(slots).map((slot) => (
                <span key={slot} style={{ minHeight: '6.5mm', borderBottom: '0.5pt dotted' }}>
                  {harmAt(character, level)[slot - 1]?.name}
                </span>
              ))}
            </div>
          ))}
        </div>
        {rules.armour > 0 && (
          <p className="marks">
            Armour used{' '}
            {upTo(rules.armour).map((box) => (
              <TickBox key={box} ticked={box <= armourUsed} />
            ))}
          </p>
        )}
        <p className="marks">
          Healing <ClockFace segments={HEALING_SEGMENTS} filled={healing} className="w-[16mm] *:stroke-black" />
        </p>
      </div>
    </>
  );
}
