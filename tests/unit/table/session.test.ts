import { expect, test } from 'vitest';
import { PLAYERS_CHOICE } from '../../../src/journal/permissions.ts';
import { earn, OFFER } from '../../support/actions.ts';
import { seatedTable } from '../../support/venue.ts';

test('a page whose taps the server answers but never commits is behind, until it does', () => {
  const { venue, ann, ada } = seatedTable();
  ann.store.act(ada, earn(1));
  for (let second = 0; second < 5; second++) {
    ann.tick();
    for (const text of ann.up.splice(0)) if (!text.includes('"entries"')) ann.toServer(text);
    venue.deliver();
    expect(ann.connection.kind).toBe(second === 0 ? 'live' : 'behind');
  }
  ann.tick();
  venue.deliver();
  expect([ann.connection.kind, ann.committed(ada)?.character.earned]).toEqual(['live', 1]);
});

test('a connection that has died silently is replaced, with no help from the network', () => {
  const { venue, ann, ada } = seatedTable();
  ann.store.act(ada, earn(1));
  for (let second = 0; second < 5; second++) {
    ann.up.length = 0;
    ann.tick();
  }
  venue.deliver();
  expect([ann.connection.kind, ann.committed(ada)?.character.earned]).toEqual(['live', 1]);
});

test('an upload that takes ten seconds is given the time, once quicker tries have failed', () => {
  const { venue, ann, ada } = seatedTable();
  ann.store.act(ada, earn(1));
  let age = 0;
  for (let second = 0; second < 60 && age < 10; second++) {
    const [uploading] = ann.up;
    ann.tick();
    // A new connection has lost the marker below, and starts the upload again.
    age = uploading === 'slow' && ann.up[0] === 'slow' ? age + 1 : 0;
    if (age === 0) ann.up.unshift('slow');
  }
  expect(age).toBe(10);
  ann.up.shift();
  venue.deliver();
  expect(ann.committed(ada)?.character.earned).toBe(1);
});

test('the GM hears at the tap that a choice is the player’s', () => {
  const { gm, ada } = seatedTable();
  expect(gm.store.act(ada, OFFER)).toBe(PLAYERS_CHOICE);
});
