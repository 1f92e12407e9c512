import type { ReactNode } from 'react';
import { DEAD } from '../../../rules/apply.ts';
import { poolOf } from '../../../rules/dice.ts';
import { signed } from '../../../rules/notation.ts';
import { whyNoRoll } from '../../../rules/rolls.ts';
import { statListOf } from '../../../rules/status.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { Stars } from '../../controls/Icon.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { Hint, Section } from '../../controls/Section.tsx';
import { characterNow, useCharacter, useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { EditButton, Tile } from './Tile.tsx';

function openRoller(id: string, stat: string): void {
  const character = characterNow(id);
  if (succeeded(character.dead ? DEAD : whyNoRoll(character))) openFor(id, 'Roller', { statId: stat });
}

export function Stats(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const list = useCharacter((character) => statListOf(character.rules));
  const stats = useField(list);
  const boost = useField('boost');
  const pool = list === 'aspects';
  const title = pool ? 'Aspects' : 'Stats';
  const aside = (
    <>
      {boost > 0 ? (
        <p className="px-2.5 font-semibold text-ember">Boost {signed(boost)} on the next roll</p>
      ) : (
        !readOnly && <Hint>Tap one to roll</Hint>
      )}
      <EditButton label={`Edit ${title}`} onClick={() => openFor(id, 'StatsEditor', { list })}>
        Edit
      </EditButton>
    </>
  );
  return (
    <Section title={title} aside={aside}>
      {stats.length === 0 && <Hint>Nothing to roll yet. Edit to add some.</Hint>}
      <div className={`gap-1.5 sm:gap-2 ${pool ? 'tiles-35' : 'tiles-36 sm:tiles-48'}`}>
        {stats.map((stat) => (
          <Tile
            key={stat.id}
            aria-label={`Roll ${nameOf(stat)} ${pool ? `${poolOf(stat.value)}d4` : plural(stat.value, 'star')}`}
            className="max-sm:text-sm"
            onClick={() => openRoller(id, stat.id)}
          >
            {nameOf(stat)}{' '}
            {pool ? (
              <span className="shrink-0 font-semibold text-gold">{poolOf(stat.value)}d4</span>
            ) : (
              <Stars count={stat.value} />
            )}
          </Tile>
        ))}
      </div>
    </Section>
  );
}
