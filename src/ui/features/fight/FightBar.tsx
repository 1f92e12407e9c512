import type { ReactNode } from 'react';
import { Fight } from '../../../rules/campaign/campaign.ts';
import { canAct, inOrder } from '../../../rules/campaign/fight.ts';
import { fightersIn, passTurn } from '../../../store/campaign.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { Button } from '../../controls/Button.tsx';
import { openDialog, succeeded } from '../../controls/overlay.ts';
import { useCampaign } from '../../pieces/campaign.ts';
import { TurnOrder } from '../../pieces/TurnOrder.tsx';
import { FightOrder } from './FightOrder.tsx';

function Order({ fight }: { fight: Fight }): ReactNode {
  const fighters = fightersIn(useCharacterStore());
  const { round, whose } = fight.turn;
  const order = inOrder(fighters, fight.order)
    .filter((fighter) => canAct(fighter) || fighter.id === whose)
    .map(({ id, name, foe }) => ({ name, isNow: id === whose, isHidden: foe && !foe.shown }));
  return <TurnOrder round={round} order={order} />;
}

export function FightBar(): ReactNode {
  const fight = useCampaign((campaign) => campaign.fight);
  const arrange = (): void => openDialog(<FightOrder start={[]} />);
  if (!fight)
    return (
      <Button className="mr-auto" onClick={arrange}>
        Start a fight
      </Button>
    );
  return (
    <>
      <Button look="solid" onClick={() => succeeded(passTurn(store))}>
        Next turn
      </Button>
      <Order fight={fight} />
      <Button onClick={arrange}>Order…</Button>
    </>
  );
}
