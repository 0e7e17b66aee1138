/** Finds Firefox and WebKit for the tests in `e2e/engines`. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from './browser.cjs';

/** @typedef {{ xvfbRun: string, driver: string, browser: string }} WebKitPrograms */

const MAC_FIREFOX = '/Applications/Firefox.app/Contents/MacOS/firefox';
const WINDOWS_FIREFOX = join(process.env['PROGRAMFILES'] ?? '', 'Mozilla Firefox/firefox.exe');

/**
 * FIREFOX_BIN is taken on trust, so that a wrong one fails the tests and does not skip them.
 * @returns {string | undefined}
 */
export function findFirefox() {
  const installed = [...['firefox-esr', 'firefox'].flatMap(onPath), MAC_FIREFOX, WINDOWS_FIREFOX];
  return process.env['FIREFOX_BIN'] || installed.find(existsSync);
}

/** @returns {WebKitPrograms | undefined} */
export function findWebKit() {
  const xvfbRun = onPath('xvfb-run').find(existsSync);
  const driver = onPath('WebKitWebDriver').find(existsSync);
  if (!xvfbRun || !driver) return undefined;
  // Debian keeps it in a folder that is named after the processor.
  const browser = ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)]
    .flatMap((folder) => ['4.1', '4.0'].map((api) => `${folder}/webkit2gtk-${api}/MiniBrowser`))
    .find(existsSync);
  return browser ? { xvfbRun, driver, browser } : undefined;
}
