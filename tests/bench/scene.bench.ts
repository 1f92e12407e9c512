import { expect, type Locator } from '@playwright/test';
import { Campaign } from '../../src/rules/campaign/campaign.ts';
import { upTo } from '../../src/rules/numbers.ts';
import { addCampaign, CHAPEL } from '../support/scenes.ts';
import { openTab } from '../support/tabs.ts';
import { PLAY_MS, reportResponse, SCREEN_MS } from './report.ts';
import { ORDINARY, saved } from './saves.ts';
import { test } from './sites.ts';
import { openTablet, quiet, timeLoad, timeTap } from './stopwatch.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 5);

/** The chapel's eight foes and four clocks, so many times over. */
function sceneTimes(times: number): Campaign {
  const many = <Item extends { id: string; name: string }>(items: Item[]) =>
    upTo(times).flatMap((copy) =>
      items.map((item) => (copy === 1 ? item : { ...item, id: `${copy}${item.id}`, name: `${item.name} ${copy}b` })),
    );
  return { ...CHAPEL, foes: many(CHAPEL.foes), clocks: many(CHAPEL.clocks) };
}

for (const times of [1, 10]) {
  test(`the GM’s actions, at ${times} times six characters, eight foes and four clocks`, async ({ browser, brink }) => {
    const storage = saved(
      upTo(6 * times).map((seat) => ({ ...ORDINARY, name: `Sailor ${seat}` })),
      20,
    );
    addCampaign(openTab(storage), sceneTimes(times));
    const tablet = await openTablet(browser, brink.url, { storage, slowCpu: true });
    const { page } = tablet;
    await page.setViewportSize({ width: 1440, height: 900 });
    await timeLoad(tablet, `${brink.url}#/party`);
    await quiet(tablet);
    const timings: Record<string, number[]> = {};
    const button = (name: string) => page.locator(`button:is([aria-label^="${name}"], :text-is("${name}"))`).first();
    const time = async (what: string, target: Locator, selector: string) =>
      (timings[what] ??= []).push(await timeTap(page, target, selector));
    const undo = () => page.locator('footer button[aria-label^="Undo"]').tap();
    const undoes = (words: string) => `footer [aria-label^="Undo: ${words}"]`;
    await button('Start a fight').tap();
    await button('Start the fight').tap();
    for (let round = 0; round < ROUNDS; round++) {
      await time('Marking a foe', page.locator('[aria-label="Acolyte 2"] [aria-label="Stress 1"]'), undoes('Hit'));
      await undo();
      await time('Showing a foe', button('Show Bell ringer'), undoes('Showed'));
      await undo();
      await time('Ticking a clock', button('Alarm: plus'), undoes('Alarm rose'));
      await undo();
      await page.locator('[aria-label="Foe’s name"]').fill('Rat');
      await time('Adding a foe', button('Add a foe'), '[role=group][aria-label=Rat]');
      await undo();
      await time('Next turn', button('Next turn'), undoes('Passed'));
      await undo();
      await time('Opening Call a check', button('Call a check'), 'dialog[open]');
      await button('Wisdom').tap();
      await time('Calling a check', page.locator('dialog [type=submit]'), '[aria-label="Called check"]');
      await time('Rolling for a player', button('Roll for them'), undoes('Answered'));
      await undo();
      await undo();
      await expect(page.locator('[aria-label="Called check"]')).toHaveCount(0);
    }
    await tablet.close();
    for (const [what, samples] of Object.entries(timings))
      reportResponse(
        `${what}, ${times}× the scene`,
        samples,
        times > 1 ? undefined : what.includes('Call') ? SCREEN_MS : PLAY_MS,
      );
  });
}
