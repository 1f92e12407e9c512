import { expect, test } from 'vitest';
import { packLink, unpackLink } from '../../../src/formats/link.ts';
import type { ToDevice } from '../../../src/formats/messages.ts';
import { enteredTwice } from '../../../src/journal/enteredTwice.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import { recapOf } from '../../../src/journal/recap.ts';
import { whoseTurn } from '../../../src/journal/shownScene.ts';
import { Action } from '../../../src/rules/action.ts';
import { plainUse } from '../../../src/rules/cards.ts';
import { Character } from '../../../src/rules/character.ts';
import { counterFor } from '../../../src/rules/counters.ts';
import { cardsOnOffer } from '../../../src/rules/offers.ts';
import { CalledCheck } from '../../../src/rules/requests.ts';
import { endingTurn } from '../../../src/rules/rest.ts';
import { PLAIN_ROLL } from '../../../src/rules/rolls.ts';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { actAsGm, beginFight, callForCheck, passTurn } from '../../../src/store/campaign.ts';
import { switchLatest } from '../../../src/store/gestures.ts';
import { partyOf } from '../../../src/store/party.ts';
import { faces } from '../../support/actions.ts';
import { accepted, sheet, starter } from '../../support/characters.ts';
import { addCampaign, answer, campaign, CHAPEL, foe, typedRoll } from '../../support/scenes.ts';
import { sheetIn, shown } from '../../support/tabs.ts';
import { Page, seatedTable } from '../../support/venue.ts';

function tableWith(held = CHAPEL, fields: Partial<Character> = {}) {
  const table = seatedTable(undefined, fields);
  const campaignId = addCampaign(table.gm.store, held);
  table.gm.store.bringToTable(campaignId);
  table.venue.deliver();
  return { ...table, campaignId };
}

const call = ({ store }: Page, check: Partial<CalledCheck>) =>
  callForCheck(store, partyOf(store.state.getState()), {
    stat: 'wisdom',
    difficulty: 12,
    hidden: false,
    stake: 3,
    ...check,
  });

test('a player is told a shown foe’s name and state, and a secret change sends them nothing at all', () => {
  const { venue, gm, ann } = tableWith();
  expect(ann.scene.foes[1]).toEqual({ id: 'Acolyte', name: 'Acolyte', state: 'Reeling', beaten: false });
  expect(ann.scene.clocks.map(({ name }) => name)).toEqual(['The tide', 'Tension']);
  const heard = ann.heard.length;
  const secrets: Action[] = [
    { type: 'markFoe', id: 'Bell ringer', by: 1 },
    { type: 'tickClock', id: 'Alarm', by: 1 },
    { type: 'editFoe', id: 'Acolyte', changes: { difficulty: 20, note: 'A spy' } },
    { type: 'throwDice', dice: [20], faces: [7], secret: true },
    { type: 'addFoe', foe: foe('Ambusher') },
  ];
  for (const action of secrets) expect(actAsGm(gm.store, action)).toBeUndefined();
  venue.deliver();
  expect(ann.heard).toHaveLength(heard);
});

test('a player can’t ask for, change, bring or be handed a campaign', () => {
  const { gm, ann, campaignId } = tableWith();
  const journal = startJournal(CHAPEL);
  const entry = {
    writer: 'annannan',
    seq: 1,
    at: 1,
    action: { type: 'show', list: 'foes', id: 'Stone saint', shown: true },
  } as const;
  ann.say({ type: 'claim', id: campaignId });
  ann.say({ type: 'compare', checksums: [{ id: campaignId, mark: null }] });
  ann.say({ type: 'entries', now: 1, entries: [{ id: campaignId, entry }] });
  ann.say({ type: 'restore', id: campaignId, journal });
  ann.say({ type: 'bring', id: campaignId, journal: startJournal(sheet(STARS)) });
  ann.say({ type: 'bring', id: 'zzzzzzzzzzzz', journal });
  gm.say({ type: 'hand', seats: [{ id: campaignId, member: ann.member }] });
  expect(ann.heard.join()).not.toContain('Stone saint');
  expect([gm.committed('zzzzzzzzzzzz'), gm.committed(campaignId)?.lines, gm.view?.claims]).toEqual([undefined, [], []]);
});

test('a TV only watches, and its link ends with the table’s code', () => {
  const { venue, gm } = tableWith();
  const key = gm.view?.showKey ?? '';
  const heard: ToDevice[] = [];
  const tv = venue.host.connect({
    member: accepted(venue.host.identify(key)),
    send: (message) => heard.push(message),
    close() {},
  });
  tv.receive({ type: 'compare', checksums: [] });
  gm.say({ type: 'changeCode' });
  expect(heard.map(({ type }) => type)).toEqual(['view', 'summaries', 'scene', 'notice', 'view', 'closed']);
  for (const wrong of [key, `${gm.tableId}-`, `${gm.tableId}-undefined`])
    expect(venue.host.identify(wrong)).toMatchObject({ kind: 'unknown' });
});

test('a call waits for a sleeping tablet, and a hidden stake marks itself with the GM away', () => {
  const { venue, gm, ann, bob, ada, bram } = tableWith();
  bob.disconnect();
  call(gm, { hidden: true });
  venue.deliver();
  gm.disconnect();
  answer(ann.store, ada, 10);
  bob.resync();
  venue.deliver();
  answer(bob.store, bram, 9);
  venue.deliver();
  expect(shown(ann.store, ada)).toMatchObject({ stress: 0, lastAnswer: { total: 12, outcome: 1 } });
  expect(shown(bob.store, bram)).toMatchObject({ stress: 3, lastAnswer: { total: 11, outcome: -1 } });
  expect(switchLatest(bob.store, bram, 'undo')).toBeUndefined();
  expect(shown(bob.store, bram)).toMatchObject({ stress: 0, requests: [{ kind: 'call' }] });
});

test('when the GM has rolled for an offline player, the player’s own answer doesn’t count', () => {
  const { venue, gm, ann, ada } = tableWith();
  call(gm, { hidden: true });
  venue.deliver();
  ann.disconnect();
  answer(ann.store, ada, 3);
  answer(gm.store, ada, 4);
  expect(shown(gm.store, ada).stress).toBe(3);
  venue.deliver();
  venue.recover();
  expect(shown(ann.store, ada)).toMatchObject({ stress: 3, lastAnswer: { total: 6 } });
  expect(ann.notices).toEqual([expect.stringContaining('That call has been answered or ended.')]);
});

test('a reroll that beats a hidden difficulty gives the stake back', () => {
  const { venue, gm, ann, ada } = tableWith(CHAPEL, { cards: [starter('Second Try')] });
  call(gm, { hidden: true });
  venue.deliver();
  answer(ann.store, ada, 3);
  venue.deliver();
  const failed = shown(ann.store, ada);
  expect(cardsOnOffer(failed)).toHaveLength(1);
  ann.store.act(ada, { ...plainUse(failed, failed.cards[0]), thrown: faces(15) });
  venue.deliver();
  expect(shown(ann.store, ada)).toMatchObject({ stress: 1, lastAnswer: { outcome: 1 } });
});

test.each(['the GM first', 'the player first', 'the player afterwards'])(
  'rule 42: a turn ends once, with %s',
  (order) => {
    const { venue, gm, ann, ada } = tableWith(campaign(), { rules: PRESSURE, stress: 3, cards: [starter('Monk')] });
    beginFight(gm.store, []);
    venue.deliver();
    ann.store.act(ada, { type: 'count', counter: 'load', by: 3 });
    venue.deliver();
    const end = () => ann.store.act(ada, endingTurn(shown(ann.store, ada)));
    if (order !== 'the player afterwards') end();
    passTurn(gm.store);
    if (order === 'the player first') ann.toServer(ann.up.shift() ?? '');
    venue.deliver();
    end();
    venue.deliver();
    const character = shown(ann.store, ada);
    expect([character.stress, counterFor(character, 'load')?.value]).toEqual([2, -1]);
    expect(whoseTurn(ann.scene)).toBe('Bram’s turn');
    expect([enteredTwice(sheetIn(gm.store, ada).journal), ann.notices, gm.notices]).toEqual([undefined, [], []]);
  },
);

test('the GM’s device brings its campaign back to a server that has lost it', () => {
  const { venue, gm, ann, campaignId } = tableWith();
  venue.database.sqlite.run('DELETE FROM seats WHERE id = ?', campaignId);
  venue.restart();
  venue.recover();
  expect(gm.committed(campaignId)?.character).toEqual(CHAPEL);
  expect(ann.scene.foes).toHaveLength(5);
});

test('a secret roll and all that follows from it stay out of summaries, the recap and links', async () => {
  const { venue, gm, ann, bob, ada } = tableWith();
  ann.store.act(ada, {
    ...typedRoll(shown(ann.store, ada), { ...PLAIN_ROLL, difficulty: 17, context: { secret: true } }, 11),
    opens: 'it',
  } as Action);
  ann.store.act(ada, { type: 'doubleDown', answers: 'it', thrown: faces(16) });
  venue.deliver();
  const { journal, character } = sheetIn(gm.store, ada);
  expect(journal.lines.map(({ text }) => text).join()).toMatch(/against 17.*Doubled down/);
  expect([bob.heard.join().includes('against 17'), recapOf([journal], undefined)]).toEqual([false, []]);
  const link = accepted(
    await unpackLink(await packLink({ made: 1, characters: [{ changed: 1, character }], campaigns: [CHAPEL] })),
  );
  expect([link.characters[0].character.lastRoll, link.campaigns]).toEqual([null, undefined]);
});
