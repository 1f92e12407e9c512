import { startBrink } from '../support/brinkProcess.ts';
import { expect, test } from './fixtures.ts';

test('a player joins by link, and taps flow both ways, also across a server restart', async ({
  server,
  tablet: gm,
  second: player,
}) => {
  await gm.visit('#/party');
  await gm.tap('Start a table');
  const link = await gm.textIn('Join link');
  expect(link).toContain(`${gm.home}#/join/`);

  await player.visit(link);
  await player.tap('New character', 'Take 2 stress');
  await gm.shows({ stress: 2 });
  await gm.press('checkbox', 'Stress 4');
  await player.shows({ stress: 4 });

  await gm.tap('Hide invite');
  await gm.type('Foe’s name', 'Wight');
  await gm.tap('Add a foe');
  await gm.press('switch', 'Show Wight');
  await player.reads('region', 'The scene', 'Wight');
  await gm.tap('Call a check', 'Wisdom', 'Call');
  await player.tap(/^Answer the call/);
  await gm.reads('region', 'Called check', /1 (rolled|passed|failed)/);

  const { port, data } = server.brink;
  await server.brink.stop();
  await player.tap('Take 1 damage');
  await player.reads('status', 'Connection', '1 action to send');
  await gm.press('checkbox', 'Stress 5');
  server.brink = await startBrink({ port, data });
  for (const device of [gm, player]) await device.shows({ stress: 5, hp: 4 });

  await player.reload();
  await player.tap('Take 1 stress');
  await gm.shows({ stress: 6, hp: 4 });
});
