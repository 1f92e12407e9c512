import type { ReactNode } from 'react';
import { Clock, Foe } from '../../../rules/campaign/campaign.ts';
import { nameOf } from '../../../rules/words.ts';
import { IconButton } from '../../controls/Button.tsx';
import { gmAct } from '../../pieces/campaign.ts';

export function ShowSwitch({ list, item }: { list: 'foes' | 'clocks'; item: Foe | Clock }): ReactNode {
  const { id, shown = false } = item;
  return (
    <IconButton
      icon={shown ? 'shown' : 'hidden'}
      label={`Show ${nameOf(item)}`}
      role="switch"
      aria-checked={shown}
      title={shown ? 'Shown to the players' : 'Hidden from the players'}
      look={shown ? 'link' : 'quiet'}
      className="min-h-11!"
      onClick={() => gmAct({ type: 'show', list, id, shown: !shown })}
    />
  );
}
