import type { ReactNode } from 'react';
import { attributesOf, isAttribute } from '../../../rules/attributes.ts';
import { diceOf } from '../../../rules/dice/dice.ts';
import { Stat } from '../../../rules/items.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { nameOf } from '../../../rules/words.ts';
import { Beads } from '../../pieces/Companion.tsx';
import { useCharacter, useReadOnly } from '../../pieces/context.ts';
import type { RollSubject } from '../../pieces/dialogs.tsx';

interface ActionsProps {
  /** The id of the one that is in the roller. */
  rolling?: string;
  onRoll: (subject: RollSubject) => void;
}

/** The actions in a column under each attribute. Tapping the attribute resists with it. */
export function Actions({ rolling, onRoll }: ActionsProps): ReactNode {
  const character = useCharacter();
  const readOnly = useReadOnly();
  const { words } = diceOf(character.rules);
  const button = (stat: Stat, className: string, children: ReactNode): ReactNode => (
    <button
      key={stat.id}
      type="button"
      disabled={readOnly}
      aria-label={`Roll ${nameOf(stat)} ${isAttribute(stat) ? `resist ${stat.value}` : words.spokenScore(stat.value)}`}
      className={`flex min-h-11 flex-wrap items-center justify-between gap-x-1 text-left leading-tight active:opacity-70 ${stat.id === rolling ? 'font-bold text-(--own)' : ''} ${className}`}
      onClick={() => onRoll({ stat: stat.id })}
    >
      {children}
    </button>
  );
  const actionsOf = (attribute: string): ReactNode =>
    character.actions
      .filter((action) => (action.attribute ?? '') === attribute)
      .map((action) =>
        button(
          action,
          'border-t border-line max-sm:text-sm',
          <>
            {nameOf(action)} <Dots filled={action.value} />
          </>,
        ),
      );
  const column = 'stack content-start rounded-xl boxed px-2 empty:hidden';
  return (
    <section
      aria-label={words.stats}
      className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,6.5rem),1fr))] gap-1.5"
    >
      {attributesOf(character).map((attribute) => (
        <div key={attribute.id} className={column}>
          {button(
            attribute,
            '',
            <>
              <b className="font-serif">{attribute.name}</b>{' '}
              <span className="text-xs text-soft">resist {attribute.value}</span>
            </>,
          )}
          {actionsOf(attribute.name)}
        </div>
      ))}
      <div className={column}>{actionsOf('')}</div>
      {character.assistedBy !== undefined && (
        <p className="col-span-full font-semibold text-ember">{character.assistedBy} adds a die to your next action</p>
      )}
    </section>
  );
}

function Dots({ filled }: { filled: number }): ReactNode {
  return (
    <span aria-hidden className="text-[0.5rem] [--color-ember:var(--color-gold)] sm:text-[0.625rem]">
      <Beads marked={filled} of={LIMITS.rating} />
    </span>
  );
}
