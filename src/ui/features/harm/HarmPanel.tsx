import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { armourLeft, CATASTROPHIC, HARM_LEVELS, harmAt, HEALING_SEGMENTS } from '../../../rules/harm.ts';
import { upTo } from '../../../rules/numbers.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Heading } from '../../controls/Section.tsx';
import { Tickable } from '../../controls/Tickable.tsx';
import { ClockFace } from '../../pieces/ClockFace.tsx';
import { useCharacter, useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openAbout } from '../../pieces/dialogs.tsx';
import { act, actAndClose } from '../../pieces/play.tsx';
import { Healing, NewHarm, OneHarm } from './HarmDialogs.tsx';

function HarmRow({ level, slots, effect }: (typeof HARM_LEVELS)[number]): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const harms = useCharacter(useShallow((character) => harmAt(character, level)));
  if (harms.length + slots === 0) return null;
  return (
    <div role="group" aria-label={`Level ${level}`} className="flex flex-wrap items-center gap-1.5">
      <span className="flex w-26 items-center gap-2 text-xs leading-tight text-soft">
        <b className="font-serif text-xl text-ink">{level}</b> {effect}
      </span>
      {harms.map((harm) => (
        <Button
          key={harm.id}
          look="ember"
          disabled={readOnly}
          className="min-h-11! grow basis-16"
          onClick={() => openAbout(id, <OneHarm harm={harm} />)}
        >
          {harm.name}
        </Button>
      ))}
      {upTo(slots, harms.length + 1).map((slot) => (
        <span key={slot} className="h-11 grow basis-16 rounded-xl border border-dashed border-edge" />
      ))}
    </div>
  );
}

function Armour(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const { armour } = useField('rules');
  const used = armour - useCharacter(armourLeft);
  return (
    <span className="flex flex-wrap items-center text-soft empty:hidden">
      {armour > 0 && 'Armour used'}
      {upTo(armour).map((box) => (
        <Tickable
          key={box}
          label={`Armour ${box}`}
          ticked={box <= used}
          onChange={(on) => readOnly || act(id, { type: 'markArmour', by: on ? 1 : -1 })}
        />
      ))}
    </span>
  );
}

export function HarmPanel(): ReactNode {
  const id = useSheetId();
  const healing = useField('healing') ?? 0;
  const take = (): void =>
    openAbout(id, <NewHarm title="Take harm" owner={id} onTake={(action) => actAndClose(id, action)} />);
  return (
    <section aria-label="Harm" className="stack gap-1.5 rounded-2xl boxed p-2 sm:px-3">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <Heading>Harm</Heading>
        <Armour />
        <span className="flex items-center gap-2 text-soft">
          Healing <ClockFace segments={HEALING_SEGMENTS} filled={healing} className="w-9 text-life" />
        </span>
      </div>
      {[{ level: CATASTROPHIC, slots: 0, effect: 'catastrophic' }, ...HARM_LEVELS.toReversed()].map((row) => (
        <HarmRow key={row.level} {...row} />
      ))}
      {!useReadOnly() && (
        <ButtonRow className="max-sm:*:grow">
          <Button look="solid" onClick={take}>
            Take harm…
          </Button>
          <Button onClick={() => openAbout(id, <Healing />)}>Heal…</Button>
          <Button onClick={() => act(id, { type: 'newJob' })}>New job</Button>
        </ButtonRow>
      )}
    </section>
  );
}
