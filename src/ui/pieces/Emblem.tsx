import {
  Anchor,
  Crown,
  Eye,
  Feather,
  Flame,
  Gem,
  KeyRound,
  Leaf,
  Moon,
  Mountain,
  Shield,
  Sword,
  Zap,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Look, lookOf } from '../../rules/look.ts';
import { useCharacter, useField } from './context.ts';

const ICONS = {
  moon: Moon,
  leaf: Leaf,
  flame: Flame,
  anchor: Anchor,
  sword: Sword,
  shield: Shield,
  feather: Feather,
  crown: Crown,
  eye: Eye,
  gem: Gem,
  key: KeyRound,
  bolt: Zap,
  peak: Mountain,
};

export function EmblemIcon({ emblem, className }: { emblem: Look['emblem']; className?: string }): ReactNode {
  const Drawing = ICONS[emblem];
  return <Drawing aria-hidden className={className} />;
}

interface EmblemProps extends Look {
  picture?: string;
  /** Sets the size. */
  className: string;
}

/** It always stands beside the name, so a screen reader skips it. */
export function Emblem({ colour, emblem, picture, className }: EmblemProps): ReactNode {
  return (
    <span
      data-colour={colour}
      className={`block shrink-0 rounded-full border-2 border-(--own) bg-card p-0.5 ${className}`}
    >
      {picture ? (
        <img src={picture} alt="" className="size-full rounded-full object-cover" />
      ) : (
        <span className="grid size-full place-items-center rounded-full bg-(--own) text-card">
          <EmblemIcon emblem={emblem} className="size-3/5" />
        </span>
      )}
    </span>
  );
}

/** The emblem or picture of the character in view. */
export function OwnEmblem({ className }: { className: string }): ReactNode {
  const look = useCharacter(useShallow(lookOf));
  return <Emblem {...look} picture={useField('picture')} className={className} />;
}
