import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { costInWords, tollOfPaying } from '../../rules/cards.ts';
import type { Character } from '../../rules/character.ts';
import { armourLeft } from '../../rules/harm.ts';
import { tollInWords } from '../../rules/toll.ts';
import { resistable, STRESS_PER_RESIST } from '../../rules/hp.ts';
import { byId, type Card } from '../../rules/items.ts';
import { upTo } from '../../rules/numbers.ts';
import { cardsOnOffer, type Decision, decisionsFor } from '../../rules/offers.ts';
import { latestRequest, requestsOf } from '../../rules/requests.ts';
import { freeBoxes, isFinished } from '../../rules/status.ts';
import { nameOf } from '../../rules/words.ts';
import { store, useCharacterStore } from '../../store/store.ts';
import { successorOf } from '../../store/successors.ts';
import { goToSheet } from '../controls/address.ts';
import { Button, type ButtonProps } from '../controls/Button.tsx';
import { characterNow, useCharacter, useField, useRequest, useSheetId } from './context.ts';
import { openFor } from './dialogs.tsx';
import { act, playCard } from './play.tsx';

function Offer(props: ButtonProps): ReactNode {
  return <Button look="ember" className="max-sm:text-sm!" {...props} />;
}

/** The cost, with what it would do to the character right now. */
function priceOf(character: Character, card: Card): string {
  const cost = costInWords(card, character);
  if (card.stressCost === null) return cost;
  const toll = tollOfPaying(character, card, card.stressCost);
  const warning = tollInWords({ ...toll, hp: toll.hp === card.hpCost ? 0 : toll.hp });
  return warning ? `${cost}: ${warning}` : cost;
}

function CardOffer({ card }: { card: Card }): ReactNode {
  const id = useSheetId();
  const price = useCharacter((character) => priceOf(character, card));
  const requests = useField('requests');
  const conditions = useField('conditions');
  const avoidable = card.effect === 'avoid' ? requestsOf({ requests }, 'condition') : [];
  if (avoidable.length < 2) {
    return (
      <Offer onClick={() => playCard(id, card)}>
        {nameOf(card)} ({price})
      </Offer>
    );
  }
  return avoidable.toReversed().map(({ id: answers, condition }) => (
    <Offer key={condition} onClick={() => playCard(id, card, answers)}>
      {nameOf(card)}: {nameOf(byId(conditions, condition))} ({price})
    </Offer>
  ));
}

function Resists(): ReactNode {
  const id = useSheetId();
  const most = useCharacter((character) => (character.dead ? 0 : resistable(character)));
  const outAt = useCharacter((character) => (most > 0 && character.rules.fullIsOut ? freeBoxes(character) : 0));
  const answers = useRequest('hit')?.id;
  if (answers === undefined) return null;
  return upTo(most).map((amount) => (
    <Offer key={amount} onClick={() => act(id, { type: 'resist', amount, answers })}>
      Resist {amount}: +{amount * STRESS_PER_RESIST} Stress{amount * STRESS_PER_RESIST === outAt && ', out'}
    </Offer>
  ));
}

function ArmourOffer(): ReactNode {
  const id = useSheetId();
  const harm = useCharacter((character) =>
    armourLeft(character) > 0 && !isFinished(character)
      ? byId(character.conditions, latestRequest(character, 'harm')?.harm)
      : undefined,
  );
  return (
    harm && (
      <Offer data-one-tap onClick={() => act(id, { type: 'lowerHarm', harm: harm.id, armour: true })}>
        Armour against {harm.name}
      </Offer>
    )
  );
}

const DECISIONS: Record<Decision, { label: string; open: (id: string) => void }> = {
  makeSuccessor: { label: 'Make a successor', open: (id) => openFor(id, 'Successor') },
  openSuccessor: {
    label: 'Open the successor',
    open: (id) => goToSheet(successorOf(store.state.getState(), id)?.id ?? id),
  },
  revive: { label: 'Correct this death', open: (id) => act(id, { type: 'revive' }) },
  lastTask: { label: 'Last task…', open: (id) => openFor(id, 'LastTask') },
  deathRoll: { label: 'Death roll…', open: (id) => openFor(id, 'DeathRoll') },
  trauma: { label: 'Name the trauma', open: (id) => openFor(id, 'NameTrauma') },
  overindulged: {
    label: 'Overindulged: told',
    open: (id) =>
      act(id, { type: 'settleOverindulging', answers: latestRequest(characterNow(id), 'overindulged')?.id ?? '' }),
  },
  banes: { label: 'Banes…', open: (id) => openFor(id, 'Banes') },
  stressBreak: { label: 'Resolve the Break', open: (id) => openFor(id, 'ResolveBreak') },
};

/** What waits for somebody's decision. */
export function Decisions({ except }: { except?: Decision }): ReactNode {
  const id = useSheetId();
  const hasSuccessor = useCharacterStore(
    (state) =>
      state.sheets[id] !== undefined && isFinished(state.sheets[id].character) && successorOf(state, id) !== undefined,
  );
  const decisions = useCharacter(
    useShallow((character) => decisionsFor(character, { isGm: store.authorFor(id)?.role !== 'player', hasSuccessor })),
  );
  return decisions
    .filter((decision) => decision !== except)
    .map((decision) => (
      <Offer key={decision} onClick={() => DECISIONS[decision].open(id)}>
        {DECISIONS[decision].label}
      </Offer>
    ));
}

/** Whatever can answer the last thing that happened. */
export function Offers(): ReactNode {
  const cards = useCharacter(useShallow(cardsOnOffer));
  return (
    <>
      {cards.map((card) => (
        <CardOffer key={card.id} card={card} />
      ))}
      <Resists /> <ArmourOffer />
      <Decisions />
    </>
  );
}
