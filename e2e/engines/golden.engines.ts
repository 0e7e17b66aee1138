import { buildSync } from 'esbuild';
import { fileURLToPath } from 'node:url';
import type { Driver } from '../support/driver';
import { GOLDENS } from '../support/replays';
import { expect, test } from './test';

/** An expression that gives the page the rules, as `self.rules`. The app itself shows no state. */
function bundleRules() {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('play-golden.ts', import.meta.url))],
    tsconfig: fileURLToPath(new URL('../../tsconfig.json', import.meta.url)),
    bundle: true,
    globalName: 'rules',
    write: false,
  });
  return `(() => { ${outputFiles[0]!.text}; self.rules = rules; })()`;
}

async function showEnd(driver: Driver) {
  driver.press('End');
  const canvases = document.querySelectorAll('canvas[role="img"][aria-label^="Score"]');
  return {
    ticks: Number(document.querySelector<HTMLElement>('[data-tick]')?.dataset['tick']),
    scores: Array.from(canvases, (each) => Number(/\d+/.exec(each.getAttribute('aria-label')!))),
  };
}

test('the rules take every golden replay to its recorded state', async ({ tab }) => {
  await tab.open('menu');
  await tab.browser.evaluate(bundleRules());
  for (const [name, { code, scores, ticks, hash }] of Object.entries(GOLDENS)) {
    const played = await tab.browser.evaluate(`self.rules.play(${JSON.stringify(code)})`);
    expect.soft(played, name).toEqual({ scores, ticks, hash });
  }
});

test('the viewer finds the scores of a golden replay of each mode', async ({ tab }) => {
  test.slow();
  await tab.open('menu');
  // A name starts with its mode. The test above has played them all, so the last of each will do.
  const lastOfEach = new Map(Object.entries(GOLDENS).map((one) => [one[0].split('-')[0], one]));
  for (const [name, { code, scores, ticks }] of lastOfEach.values()) {
    await tab.goTo(`watch?run=${code}`);
    await expect.poll(() => tab.run(showEnd), name).toEqual({ scores, ticks });
  }
});
