import type { ReactNode } from 'react';
import { formula } from '../../../rules/dice/dice.ts';
import { Weapon } from '../../../rules/items.ts';
import { aspectOf, PLAIN_ROLL, planCheck } from '../../../rules/rolls.ts';
import { nameOf } from '../../../rules/words.ts';
import { useCharacter, useField, useSheetId } from '../../pieces/context.ts';
import { openRoller } from './mode.ts';
import { BOXED, ItemGroup, Tile } from './Tile.tsx';

function WeaponTile({ weapon }: { weapon: Weapon }): ReactNode {
  const id = useSheetId();
  const dice = useCharacter((character) =>
    formula(planCheck(character, aspectOf(character, weapon), PLAIN_ROLL, weapon)),
  );
  return (
    <Tile
      aria-label={`Attack with ${nameOf(weapon)} ${dice}`}
      className={`${BOXED} font-semibold`}
      onClick={() => openRoller(id, { weapon: weapon.id })}
    >
      {nameOf(weapon)} <b className="shrink-0 text-gold">{dice}</b>
    </Tile>
  );
}

export function Weapons(): ReactNode {
  const weapons = useField('weapons');
  const isUsed = useCharacter(({ rules }) => rules.attacks);
  return (
    <ItemGroup label="Weapons" className="tiles-42 gap-2">
      {isUsed && weapons.length > 0 && weapons.map((weapon) => <WeaponTile key={weapon.id} weapon={weapon} />)}
    </ItemGroup>
  );
}
