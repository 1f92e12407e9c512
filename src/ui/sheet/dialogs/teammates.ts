import type { Tag } from '../../../rules/items.ts';
import { nameOf } from '../../../rules/notation.ts';
import { boxesOf, isLiving, statusOf } from '../../../rules/status.ts';
import type { Teammate } from '../../../store/gestures.ts';
import { inSeatOrder } from '../../../store/state.ts';
import { useDesk } from '../../../store/store.ts';

export interface TeammateInView extends Teammate {
  name: string;
  state: string;
  exhausted: Pick<Tag, 'id' | 'name'>[];
}

/** The living characters that this one can help. */
export function useTeammates(self: string): TeammateInView[] {
  return inSeatOrder(useDesk((state) => state.sheets))
    .filter(({ id, character }) => id !== self && isLiving(character))
    .map(({ id, character }) => ({
      id,
      remote: false,
      name: nameOf(character),
      state: [`Stress ${character.stress} of ${boxesOf(character)}`, ...statusOf(character)].join(' · '),
      exhausted: character.rules.tags ? character.tags.filter((tag) => tag.exhausted) : [],
    }));
}
