import puppeteer, { type KeyInput } from 'puppeteer-core';
import { requireProgram } from '../support/debian.ts';
import { type Launch, LAUNCH_MS } from './browser.ts';

/** Puppeteer drives an ordinary Firefox, where Playwright needs a build of its own and Selenium a separate driver. */
export const startFirefox: Launch = async (proxyPort) => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: requireProgram('firefox-esr', ['firefox-esr', 'firefox']),
    timeout: LAUNCH_MS,
    // Without this, a release build ignores the preference that stops it from calling Mozilla for settings.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxyPort,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxyPort,
      'network.proxy.failover_direct': false,
    },
  });
  const page = await browser.newPage();
  const { mouse, keyboard } = page;
  return {
    visit: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (source) => page.evaluate(source),
    resize: (width, height) => page.setViewport({ width, height }),
    async drag(from, ...through) {
      await mouse.move(from.x, from.y);
      await mouse.down();
      for (const { x, y } of through) await mouse.move(x, y);
      await mouse.up();
    },
    type: (text) => keyboard.type(text),
    escape: () => keyboard.press('Escape'),
    async control(letters) {
      await keyboard.down('Control');
      for (const letter of letters) await keyboard.press(letter as KeyInput);
      await keyboard.up('Control');
    },
    async pick(path) {
      const picker = await page.locator('input[type=file]').setVisibility(null).waitHandle();
      await picker.uploadFile(path);
    },
    stop: () => browser.close(),
  };
};
