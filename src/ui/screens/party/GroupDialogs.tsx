import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { whyInvalid } from '../../../formats/validate.ts';
import type { Action } from '../../../rules/action.ts';
import { CardDesign } from '../../../rules/items.ts';
import { BLANK_CARD, LIBRARY } from '../../../rules/library.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { reviewOfRules } from '../../../rules/review.ts';
import { Settings, STARS } from '../../../rules/ruleSet.ts';
import { nameOf, sentence } from '../../../rules/words.ts';
import { randomId } from '../../../store/random.ts';
import { useCharacterStore } from '../../../store/store.ts';
import { Button, type ButtonLook } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { Heading } from '../../controls/Section.tsx';
import { useUnsent } from '../../pieces/useUnsent.ts';
import { AmountRow, shown, useHitForm } from '../../features/play/AmountFields.tsx';
import { CardForm } from '../../features/cards/CardForm.tsx';
import { LibraryCards } from '../../features/cards/CardLibrary.tsx';
import { RulesForm } from '../../features/houseRules/RulesForm.tsx';
import { giveAfterWarning, giveToTicked, tickedSheets, usePartyRules } from './selection.ts';

function Give({
  action,
  look = 'solid',
  children,
}: {
  action: Action;
  look?: ButtonLook;
  children: ReactNode;
}): ReactNode {
  return (
    <Button type={look === 'solid' ? 'submit' : 'button'} look={look} onClick={() => giveToTicked(action)}>
      {children}
    </Button>
  );
}

export function GroupStress(): ReactNode {
  const [{ amount, cause, note }, fields] = useHitForm('party', 'stress');
  const actions = (
    <>
      <Give look="plain" action={{ type: 'fadeStress', amount }}>
        Recover {shown(amount)} over time
      </Give>
      <Give action={{ type: 'takeStress', amount, cause, note }}>Give {shown(amount)} stress</Give>
    </>
  );
  return (
    <Dialog title="Stress for everyone ticked" actions={actions}>
      {fields}
    </Dialog>
  );
}

export function GroupDamage(): ReactNode {
  const [{ amount, note }, fields] = useHitForm('party', 'damage');
  const actions = (
    <>
      <Give look="plain" action={{ type: 'heal', amount }}>
        Heal {shown(amount)} HP
      </Give>
      <Give look="plain" action={{ type: 'takeRawDamage', raw: amount, note }}>
        Raw, against thresholds
      </Give>
      <Give action={{ type: 'takeDamage', amount, note }}>Give {shown(amount)} damage</Give>
    </>
  );
  return (
    <Dialog title="Damage for everyone ticked" actions={actions}>
      {fields}
    </Dialog>
  );
}

function GroupExperience(): ReactNode {
  const [amount, setAmount] = useState(1);
  return (
    <Dialog
      title="Experience for everyone ticked"
      actions={<Give action={{ type: 'earn', amount }}>Give {shown(amount)} experience</Give>}
    >
      <AmountRow max={LIMITS.tally} value={amount} onChange={setAmount} />
    </Dialog>
  );
}

function GroupOwnCard(): ReactNode {
  const [card, setCard] = useUnsent('party', 'card', CardDesign, { ...BLANK_CARD, id: '' });
  const give = (
    <Button look="solid" onClick={() => giveAfterWarning({ type: 'saveCard', card: { ...card, id: randomId() } })}>
      Give this card
    </Button>
  );
  return (
    <Dialog title="Write a card" actions={give}>
      <CardForm card={card} onChange={(changes) => setCard({ ...card, ...changes })} />
    </Dialog>
  );
}

function GroupCard(): ReactNode {
  return (
    <Dialog
      title="A card for everyone ticked"
      actions={<Button onClick={() => openDialog(<GroupOwnCard />)}>Write your own</Button>}
    >
      <LibraryCards cards={LIBRARY} verb="Give" onPick={(card) => giveAfterWarning({ type: 'saveCard', card })} />
    </Dialog>
  );
}

function GroupRules(): ReactNode {
  const sheets = useCharacterStore(useShallow(tickedSheets));
  const [rules, setRules] = useUnsent('party', 'rules', Settings, sheets[0]?.character.rules ?? STARS);
  return (
    <Dialog
      title="House rules for everyone ticked"
      actions={
        <Button look="solid" onClick={() => giveToTicked({ type: 'setRules', rules })}>
          Use these rules
        </Button>
      }
    >
      <RulesForm value={rules} onChange={setRules} />
      <Heading>What will change</Heading>
      {sheets.map(({ id, character }) => (
        <p key={id}>
          <b>{nameOf(character)}.</b>{' '}
          {whyInvalid(Settings, rules)?.refused ?? reviewOfRules(character, rules).map(sentence).join(' ')}
        </p>
      ))}
    </Dialog>
  );
}

export function GroupMore(): ReactNode {
  const withCards = usePartyRules().some(({ cards }) => cards);
  return (
    <Dialog title="For everyone ticked" actions={null}>
      <div className="tiles-56 gap-2">
        <Button onClick={() => openDialog(<GroupExperience />)}>Give experience…</Button>
        {withCards && <Button onClick={() => openDialog(<GroupCard />)}>Give a card…</Button>}
        <Give look="plain" action={{ type: 'startFight' }}>
          New fight
        </Give>
        <Button onClick={() => openDialog(<GroupRules />)}>House rules…</Button>
        <Give look="plain" action={{ type: 'bench', benched: true }}>
          Send to the bench
        </Give>
      </div>
    </Dialog>
  );
}
