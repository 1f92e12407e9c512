import { useState, type ReactNode } from 'react';
import { Action } from '../../../rules/action.ts';
import { diceInWords } from '../../../rules/dice/dice.ts';
import { WEAPON_DICE } from '../../../rules/items.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { sum } from '../../../rules/numbers.ts';
import { rollDie } from '../../../store/random.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Switch } from '../../controls/Choice.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { FOR_THE_GM, gmAct, useHasAudience } from '../../pieces/campaign.ts';
import { useSheetId } from '../../pieces/context.ts';
import { act } from '../../pieces/play.tsx';
import { Dice } from './Die.tsx';

const SIDES = [...WEAPON_DICE, 100];

interface ThrowerProps {
  /** What the switch for secrecy is called, if anyone else could hear. */
  secrecy: string | false;
  startsSecret?: boolean;
  onThrow: (action: Action) => boolean;
}

/** Dice that belong to no check: a random table, a potion, a wager. */
function Thrower({ secrecy, startsSecret = false, onThrow }: ThrowerProps): ReactNode {
  const [secret, setSecret] = useState(startsSecret);
  const [dice, setDice] = useState<number[]>([]);
  const [thrown, setThrown] = useState<{ faces: number[]; count: number }>();

  function choose(next: number[]): void {
    setDice(next.slice(0, LIMITS.freeDice).toSorted((one, other) => one - other));
    setThrown(undefined);
  }

  function throwThem(): void {
    const faces = dice.map(rollDie);
    if (onThrow({ type: 'throwDice', dice, faces, secret: secret || undefined }))
      setThrown({ faces, count: (thrown?.count ?? 0) + 1 });
  }

  const actions = (
    <>
      <Button onClick={() => choose([])}>Clear</Button>
      <Button look="solid" data-one-tap className="min-w-32" onClick={throwThem}>
        Throw
      </Button>
    </>
  );
  return (
    <Dialog title="Any dice" actions={actions}>
      <ButtonRow>
        {SIDES.map((sides) => (
          <Button key={sides} aria-label={`Add a d${sides}`} onClick={() => choose([...dice, sides])}>
            d{sides}
          </Button>
        ))}
      </ButtonRow>
      <div role="status" aria-label="Dice thrown" className="flex min-h-28 items-center gap-4">
        <Dice key={thrown?.count} dice={dice} faces={thrown?.faces} className="text-gold" />
        <p>
          <b className="block font-serif text-3xl">{thrown ? sum(thrown.faces) : diceInWords(dice)}</b>{' '}
          {thrown ? `${diceInWords(dice)}: ${thrown.faces.join(' + ')}` : 'Tap each die to add it.'}
        </p>
      </div>
      {secrecy && <Switch label={secrecy} on={secret} onChange={setSecret} />}
    </Dialog>
  );
}

export function FreeDice(): ReactNode {
  const id = useSheetId();
  return <Thrower secrecy={useHasAudience(id) && FOR_THE_GM} onThrow={(action) => act(id, action)} />;
}

export function GmDice(): ReactNode {
  return <Thrower secrecy="In secret" startsSecret onThrow={gmAct} />;
}
