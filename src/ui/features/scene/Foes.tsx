import { useRef, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { foesIn } from '../../../rules/campaign/campaign.ts';
import { blankFoe } from '../../../rules/campaign/foes.ts';
import { randomId } from '../../../store/random.ts';
import { Button } from '../../controls/Button.tsx';
import { TextInput } from '../../controls/Field.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { useFirstScreenful } from '../../controls/useDrawn.ts';
import { gmAct, useCampaign, useGameRules } from '../../pieces/campaign.ts';
import { FoeCard } from './FoeCard.tsx';
import { FoeEditor } from './FoeEditor.tsx';

function edit(id: string): void {
  openDialog(<FoeEditor id={id} />);
}

export function Foes({ scene }: { scene: string }): ReactNode {
  const foes = useCampaign(useShallow((campaign) => foesIn(campaign, scene)));
  const rules = useGameRules();
  const [name, setName] = useState('');
  const field = useRef<HTMLInputElement>(null);
  function add(): void {
    field.current?.focus();
    if (
      name.trim() !== '' &&
      gmAct({ type: 'addFoe', foe: { ...blankFoe(rules), id: randomId(), scene, name: name.trim() } })
    )
      setName('');
  }
  return (
    <section aria-label="Foes" className="stack gap-0.5">
      <h2 className="sr-only">Foes</h2>
      <div className="flex flex-wrap gap-1">
        <TextInput
          ref={field}
          label="Foe’s name"
          placeholder="Foe’s name"
          className="min-h-11! grow basis-24"
          value={name}
          onChange={setName}
          onEnter={add}
        />
        <Button className="min-h-11!" onClick={add}>
          Add a foe
        </Button>
      </div>
      {useFirstScreenful(foes, 10).map((foe) => (
        <FoeCard key={foe.id} foe={foe} onEdit={edit} />
      ))}
    </section>
  );
}
