import { spawnSync } from 'node:child_process';
import { chromium, type LaunchOptions } from '@playwright/test';
import { installPackages, IS_ROOT, isProgram, onPath } from './debian.ts';

/** Not localhost, so that the browser treats it as the plain-http origin that tablets see. */
export const PLAIN_HOST = 'gm.test';

function installed(): string | undefined {
  const usualPlaces = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ];
  return (
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome') ??
    usualPlaces.find(isProgram)
  );
}

function findOrInstall(quickest: boolean): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !isProgram(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which is not a program.`);
  if (chosen) return chosen;
  const found = () => (quickest && onPath('chromium-headless-shell', 'chrome-headless-shell')) || installed();
  if (!found()) console.log('The browser tests need Chrome or Chromium, and found neither. Installing one now.');
  // Root, as in a container, gets Debian's. Anyone else gets Playwright's, in their own cache folder.
  if (!found() && IS_ROOT) installPackages(quickest ? 'chromium-headless-shell' : 'chromium', 'fonts-noto-core');
  if (!found()) spawnSync('npx playwright install chromium', { stdio: 'inherit', shell: true });
  const path = found();
  if (!path) throw new Error('The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH.');
  return path;
}

/** No test looks at the screen's pixels, so none are painted. No page lives long enough to repay optimising its code. */
const FOR_SHORT_VISITS = [
  '--disable-gpu',
  '--in-process-gpu',
  '--force-gpu-mem-available-mb=0',
  '--js-flags=--no-maglev --no-turbofan --single-threaded-gc',
  '--enable-features=NetworkServiceInProcess2',
];

/** Chromium's headless shell opens a tab in a third of the time. Benchmarks keep to the whole browser. */
export function launchOptions({ quickest = false } = {}): LaunchOptions {
  return {
    executablePath: findOrInstall(quickest),
    args: [
      // Every other name fails to resolve, so a test can't reach past this machine.
      '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ...(quickest ? FOR_SHORT_VISITS : []),
    ],
  };
}
