import { latestRequest } from '../../src/rules/requests.ts';
import { endingTurn } from '../../src/rules/rest.ts';
import { aimedAt, PLAIN_ROLL, planCheck } from '../../src/rules/rolls.ts';
import {
  actAsGm,
  beginFight,
  callForCheck,
  campaignIn,
  endCall,
  fightersIn,
  openCall,
  passTurn,
} from '../../src/store/campaign.ts';
import { CharacterStore } from '../../src/store/characterStore.ts';
import { switchLatest } from '../../src/store/gestures.ts';
import { partyOf, switchLatestOfParty } from '../../src/store/party.ts';
import { BOON, faces } from './actions.ts';
import { Chance } from './chance.ts';
import { answer, clock, foe, typedRoll } from './scenes.ts';
import { shown } from './tabs.ts';
import { Page } from './venue.ts';

/** Every secret text holds this, and every secret difficulty is this number, which nothing else at the table is. */
export const SECRET = 'SECRET';
export const SECRET_NUMBER = 97;

/** Something that a GM might do. Foes and clocks named as secrets are never shown. */
export function anyGmMove(store: CharacterStore, chance: Chance): void {
  const state = store.state.getState();
  const held = campaignIn(state);
  const [id, isSecret] = [chance.id(8), chance.below(2) === 0];
  const name = isSecret ? `${SECRET} ${id}` : `Open ${id}`;
  const among = (items: { id: string; name: string }[]) => (items.length > 0 ? chance.pick(items) : { id, name });
  const show = (list: 'foes' | 'clocks') => {
    const item = among(held[list]);
    return actAsGm(store, {
      type: 'show',
      list,
      id: item.id,
      shown: !item.name.includes(SECRET) && chance.below(4) > 0,
    });
  };
  const scene = chance.pick([held.current, held.current, among(held.scenes).id]);
  chance.pick([
    () =>
      actAsGm(store, {
        type: 'addFoe',
        foe: foe(name, { id, scene, size: 9, difficulty: SECRET_NUMBER, threshold: SECRET_NUMBER, note: SECRET }),
      }),
    () => actAsGm(store, { type: 'addClock', clock: clock(name, { id, scene }) }),
    () => actAsGm(store, { type: 'markFoe', id: among(held.foes).id, by: 1 }),
    () => actAsGm(store, { type: 'setFoeCondition', id: among(held.foes).id, name: SECRET, on: true }),
    () => actAsGm(store, { type: 'tickClock', id: among(held.clocks).id, by: 1 }),
    () => actAsGm(store, { type: 'addScene', scene: { id, name: SECRET } }),
    () => actAsGm(store, { type: 'playScene', id: among(held.scenes).id }),
    () =>
      actAsGm(store, {
        type: 'writeNote',
        id: chance.pick([scene, ...partyOf(state).map(({ character }) => character.origin)]),
        text: `${SECRET} ${id}`,
      }),
    () => actAsGm(store, { type: 'throwDice', dice: [100], faces: [isSecret ? SECRET_NUMBER : 5], secret: isSecret }),
    () => show('foes'),
    () => show('foes'),
    () => show('clocks'),
    () =>
      callForCheck(store, partyOf(state), {
        stat: 'Wisdom',
        difficulty: isSecret ? SECRET_NUMBER : 12,
        hidden: isSecret,
        stake: 1,
      }),
    () => endCall(store, openCall(held)?.id ?? id),
    () =>
      beginFight(
        store,
        fightersIn(state)
          .map((fighter) => fighter.id)
          .toReversed(),
      ),
    () => passTurn(store),
    () => passTurn(store),
    () => switchLatestOfParty(store, 'undo'),
  ])();
}

/** Something that a player might do about the scene. Their secret rolls name the secret as well. */
export function anySceneMove(page: Page, id: string, chance: Chance): void {
  const character = shown(page.store, id);
  const aim = page.scene.foes.length > 0 ? chance.pick(page.scene.foes) : undefined;
  const secretly = { ...PLAIN_ROLL, difficulty: 10, context: { secret: true } };
  const check = planCheck(character, { id: 'x', name: `Private to ${character.name}`, value: 1 }, secretly);
  chance.pick([
    () => answer(page.store, id, 1 + chance.below(20)),
    () => answer(page.store, id, 1 + chance.below(20)),
    () => page.store.act(id, typedRoll(character, aimedAt(aim, PLAIN_ROLL), 1 + chance.below(20))),
    () => page.store.act(id, { type: 'roll', check, thrown: faces(9) }),
    () =>
      page.store.act(id, {
        type: 'doubleDown',
        thrown: faces(9),
        answers: latestRequest(character, 'result')?.id ?? '',
      }),
    () => page.store.act(id, endingTurn(character)),
    () => page.store.act(id, BOON),
    () => switchLatest(page.store, id, 'undo'),
  ])();
}
