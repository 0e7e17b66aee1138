/** How long the rules take for a tick, bundled as the game's workers are and run in the same browser. */
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { percentile } from './percentile';
import { withPage, type Rig, type Row } from './rig';
import type { TimedMix } from './rules-ticks';

const MIXES = 20;
const LIMIT_MS = 2;

async function timeMixes(page: Page): Promise<TimedMix[]> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('rules-ticks.ts', import.meta.url))],
    bundle: true,
    minify: true,
    globalName: 'rules',
    write: false,
  });
  await page.addScriptTag({ content: outputFiles.map(({ text }) => text).join('') });
  const mixes: TimedMix[] = [];
  while (mixes.length < MIXES) mixes.push(await page.evaluate(`rules.timeMix(${mixes.length})`));
  return mixes;
}

function rowFor(measure: string, times: readonly number[]): Row {
  const ms = percentile(times, 0.99);
  return {
    measure,
    result: `${ms.toFixed(2)} ms`,
    target: `under ${LIMIT_MS} ms`,
    isMet: ms < LIMIT_MS,
  };
}

export async function measureRules(rig: Rig): Promise<Row[]> {
  const mixes = await withPage(rig, timeMixes);
  const slowest = mixes.reduce((a, b) =>
    percentile(a.times, 0.99) > percentile(b.times, 0.99) ? a : b,
  );
  console.error(`The slowest mix: ${slowest.mechanics.join(', ')}`);
  return [
    rowFor(
      `The rules of eight mechanics on 64×64, 99th percentile of ${MIXES} mixes`,
      mixes.flatMap(({ times }) => times),
    ),
    rowFor('The same for the slowest of those mixes', slowest.times),
  ];
}
