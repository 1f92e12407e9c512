import { expect, test } from '../browser/tableFixtures.ts';
import { startNginx } from './nginx.ts';

for (const [where, location] of Object.entries({ 'at its root': '/', 'in a sub-folder': '/brink/' })) {
  test(`a table plays through an https proxy, ${where}, and outlasts a restart behind it`, async ({
    device,
    laptop,
  }) => {
    const proxy = await startNginx(laptop.running.port, location);
    try {
      const args = ['--public-url', proxy.url];
      await laptop.kill();
      await laptop.start({ args });
      const [gm, mara] = await Promise.all([device(proxy.url), device(proxy.url)]);
      const link = await gm.startTable();
      expect(link).toContain(`${proxy.url}#/join/`);
      await mara.page.goto(link);
      await mara.tap('New character');
      await mara.name.fill('Mara');
      await mara.tap('Take 2 stress');
      await gm.cardShows('Mara', { stress: 2 });

      await laptop.kill();
      await mara.tap('Take 1 stress');
      await laptop.start({ args });
      await gm.cardShows('Mara', { stress: 3 });
    } finally {
      await proxy.stop();
    }
  });
}
