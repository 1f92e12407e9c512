import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Builder, By, Key, type WebDriver } from 'selenium-webdriver';
import { vi } from 'vitest';
import type { Spot } from '../browser/pace.ts';
import { scratchFolder } from '../support/brinkProcess.ts';
import { requireProgram } from '../support/debian.ts';
import { freePort } from '../support/freePort.ts';
import { type Browser, type Launch, LAUNCH_MS } from './browser.ts';

async function firstLine(child: ChildProcess & { stdout: NodeJS.ReadableStream }): Promise<string> {
  for await (const line of createInterface(child.stdout)) return line;
  throw new Error(`${child.spawnfile} stopped before it was ready.`);
}

function browserOf(driver: WebDriver, end: () => void): Browser {
  const at = ({ x, y }: Spot) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
  return {
    visit: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (source) => driver.executeScript(`return ${source}`),
    async resize(width, height) {
      const bars = await driver.executeScript<number>(() => outerHeight - innerHeight);
      await driver
        .manage()
        .window()
        .setRect({ width, height: height + bars });
    },
    drag(from, ...through) {
      const pressed = driver.actions().move(at(from)).press();
      return through
        .reduce((moves, spot) => moves.move(at(spot)), pressed)
        .release()
        .perform();
    },
    type: (text) => driver.switchTo().activeElement().sendKeys(text),
    escape: () => driver.actions().sendKeys(Key.ESCAPE).perform(),
    control: (letters) => driver.actions().keyDown(Key.CONTROL).sendKeys(letters).keyUp(Key.CONTROL).perform(),
    pick: (path) => driver.findElement(By.css('[type=file]')).sendKeys(path),
    stop: () => driver.quit().finally(end),
  };
}

/** Starts WebKitGTK on a screen of its own. */
export const startWebKit: Launch = async (proxyPort) => {
  const xvfb = requireProgram('xvfb', ['Xvfb']);
  const webDriver = requireProgram('webkit2gtk-driver', ['WebKitWebDriver']);
  const proxy = `127.0.0.1:${proxyPort}`;
  const children: ChildProcess[] = [];
  // The browser goes when its screen does.
  const end = () => {
    process.off('exit', end);
    for (const child of children) child.kill();
  };
  process.once('exit', end);

  try {
    const screen = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1280x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    children.push(screen);
    const env = {
      PATH: process.env.PATH,
      HOME: scratchFolder(),
      LANG: 'C.UTF-8',
      DISPLAY: `:${await firstLine(screen)}`,
      NO_AT_BRIDGE: '1',
      // There is no GPU, and imitating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    };
    const driverPort = await freePort();
    const server = spawn(webDriver, ['--host=127.0.0.1', `--port=${driverPort}`], {
      env,
      stdio: 'ignore',
    });
    children.push(server);
    const url = `http://127.0.0.1:${driverPort}`;
    await vi.waitFor(() => fetch(`${url}/status`), LAUNCH_MS);

    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({
        browserName: 'MiniBrowser',
        proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy },
      })
      .build();
    return browserOf(driver, end);
  } catch (error) {
    end();
    throw error;
  }
};
