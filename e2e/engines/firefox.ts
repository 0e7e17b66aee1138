/** Drives Firefox with Puppeteer, over WebDriver BiDi. */
import { launch } from 'puppeteer-core';
import { findFirefox } from '../../tools/setup/engines.js';
import { WINDOW, type Browser, type Launcher } from './browser';

async function start(executablePath: string): Promise<Browser> {
  const firefox = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: WINDOW,
    extraPrefsFirefox: {
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
  });
  const page = await firefox.newPage();
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (text) => page.keyboard.type(text),
    close: () => firefox.close(),
  };
}

const program = findFirefox();

export const launchFirefox: Launcher = program ? () => start(program) : undefined;
