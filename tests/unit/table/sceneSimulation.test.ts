import { beforeAll, describe, expect, test } from 'vitest';
import { counts } from '../../../src/journal/entry.ts';
import { Action, type ActionOf } from '../../../src/rules/action.ts';
import { TENSION } from '../../../src/rules/campaign/campaign.ts';
import { verdictFor } from '../../../src/rules/campaign/verdicts.ts';
import { sum, upTo } from '../../../src/rules/numbers.ts';
import { same } from '../../../src/rules/same.ts';
import { Host } from '../../../src/server/host.ts';
import { Room } from '../../../src/server/room.ts';
import type { Seat } from '../../../src/server/tableDatabase.ts';
import { visibleTo } from '../../../src/server/visibility.ts';
import { actAsGm, campaignIn, ensureCampaign, ownShownScene } from '../../../src/store/campaign.ts';
import { campaignOf } from '../../../src/store/state.ts';
import { mishap } from '../../support/badNetwork.ts';
import { accepted, starter } from '../../support/characters.ts';
import { anyGmMove, anySceneMove, SECRET, SECRET_NUMBER } from '../../support/gmMoves.ts';
import { sheetIn } from '../../support/tabs.ts';
import { Page, seatedTable, Venue } from '../../support/venue.ts';

/** A GM on two devices, two players and a TV, running scenes on a network that does its worst. */
function playEvening(seed: number) {
  const { venue, gm, ann, bob, ada, bram } = seatedTable(new Venue(seed), { cards: [starter('Monk')] });
  const { chance } = venue;
  const campaignId = ensureCampaign(gm.store);
  actAsGm(gm.store, { type: 'addClock', clock: { ...TENSION, id: 'tally' } });
  venue.deliver();
  const tablet = venue.open();
  tablet.enter({ type: 'resume', key: gm.store.membership?.key ?? '' });
  venue.deliver();
  const showKey = gm.view?.showKey ?? '';
  const sent = watchMessages(venue, gm, campaignId);
  let tvHost: Host | undefined;
  for (let step = 0; step < 400; step++) {
    venue.now += 100;
    if (tvHost !== venue.host) {
      const member = accepted((tvHost = venue.host).identify(showKey));
      tvHost.connect({ member, send: (message) => venue.onSend?.(member, message), close() {} });
    }
    const page = chance.pick(venue.pages);
    if (chance.below(12) === 0) venue.deliver();
    else if (chance.below(2) === 0) mishap(venue, page);
    else if (page === ann || page === bob) anySceneMove(page, page === ann ? ada : bram, chance);
    else anyGmMove(page.store, chance);
  }
  venue.recover();
  return {
    sent,
    gm,
    tablet,
    campaignId,
    players: new Map([
      [ann, ada],
      [bob, bram],
    ]),
  };
}

/** In a field or a sentence. Ids, times and sequence numbers can hold any digits. */
const TELLS_THE_NUMBER = new RegExp(`("(difficulty|threshold|faces)":\\[?| )${SECRET_NUMBER}\\b`);

/** Notes the kinds of message that players and the TV are sent, and any that holds more than they may see. */
function watchMessages(venue: Venue, { database, tableId }: Page, campaignId: string) {
  const kinds = new Set<string>();
  const leaks: string[] = [];
  venue.onSend = (member, message) => {
    if (member.role === 'gm') return;
    kinds.add(`${member.role} ${message.type}`);

    const text = JSON.stringify(message);
    const room = new Room(new Venue(0, database).host.context, tableId);
    const visible = visibleTo(room, member);
    const others = room.characters.filter((seat) => !visible.wholeOf(seat)).map(({ journal }) => journal.character);
    const forbidden = [
      SECRET,
      campaignId,
      room.table.showSecret,
      ...others.flatMap(({ name, origin }) => [`Private to ${name}`, origin]),
    ];
    const whole =
      message.type === 'journal' ? [message.id] : message.type === 'entries' ? message.sheets.map(({ id }) => id) : [];
    const isAllowed =
      !forbidden.some((word) => text.includes(word ?? '')) &&
      !TELLS_THE_NUMBER.test(text) &&
      whole.every((id) => visible.wholeOf(room.seats.get(id) as Seat)) &&
      (message.type !== 'scene' || same(message.scene, room.scene)) &&
      (member.role === 'player' || !text.includes(room.table.code));
    if (!isAllowed) leaks.push(text);
  };
  return { kinds, leaks };
}

describe.each(upTo(Number(process.env.SEEDS ?? 10)))('seed %i', (seed) => {
  let evening: ReturnType<typeof playEvening>;
  beforeAll(() => void (evening = playEvening(seed)), 300_000);

  test('all devices end with one scene, no roll unjudged and no turn ended twice', () => {
    const { gm, tablet, campaignId, players } = evening;
    for (const { store } of [gm, tablet])
      expect(campaignOf(store.state.getState())?.journal).toEqual(gm.committed(campaignId));
    for (const [page, id] of players) {
      const { journal, character } = sheetIn(page.store, id);
      expect(journal).toEqual(gm.committed(id));
      expect([page.sync.waiting(), page.store.state.getState().campaigns]).toEqual([[], {}]);
      expect(page.scene).toEqual(ownShownScene(gm.store.state.getState()));
      expect(verdictFor(campaignIn(gm.store.state.getState()), character)).toBeUndefined();
      const actions = journal.lines.filter(counts).map(({ action }) => action);
      for (const { type, answers } of actions as ActionOf<'endTurn'>[]) {
        const named = (action: Action) =>
          action.type === 'endTurn'
            ? Number(action.answers === answers)
            : -Number(action.type === 'beginTurn' && action.opens === answers);
        expect(type === 'endTurn' && answers ? sum(actions.map(named)) : 0).toBeLessThanOrEqual(0);
      }
    }
  });

  test('every message to a player or a TV holds only what they may see', () => {
    const { gm, sent } = evening;
    expect(sent.leaks).toEqual([]);
    expect([...sent.kinds]).toEqual(
      expect.arrayContaining(['player scene', 'player entries', 'player summaries', 'watcher scene']),
    );
    expect(gm.heard.join()).toContain(SECRET);
  });
});
