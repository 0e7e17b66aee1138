/** `npm run bench`: measures the production build in Chromium. Arguments pick parts by name. */
import '@angular/localize/init';
import { chromium } from '@playwright/test';
import { cpus } from 'node:os';
import { FIRST_LOAD_BUDGET, weighFirstLoad } from '../../e2e/support/first-load';
import { serveFolder } from '../../e2e/support/server';
import { BROWSER_FLAGS, ensureBrowser } from '../setup/browser.cjs';
import { measureGrowth } from './growth';
import { measureLeague } from './league';
import { measureMemory } from './memory';
import { measureMixCosts } from './mix-cost';
import { measurePhoneFrames } from './phone';
import { withPage, type Rig, type Row } from './rig';
import { measureRules } from './rules-cost';
import { measureSeek } from './seek';
import { measureTickCosts } from './tick-cost';
import { measureGlideFrames, measureKeyDelay, measureTickInterval } from './timing';

const SEEK_LIMIT_MS = 100;

async function measureSize(rig: Rig): Promise<Row[]> {
  const files = await withPage(rig, (page) => weighFirstLoad(page, rig.url));
  const bytes = Object.values(files).reduce((sum, size) => sum + size);
  return [
    {
      measure: 'Script and style until Classic is playing, gzipped',
      result: `${(bytes / 1000).toFixed(1)} kB`,
      target: `at most ${FIRST_LOAD_BUDGET / 1000} kB`,
      isMet: bytes <= FIRST_LOAD_BUDGET,
    },
  ];
}

async function measureSeeking(rig: Rig): Promise<Row[]> {
  const worst = await withPage(rig, (page) => measureSeek(page, rig.url));
  return [
    {
      measure: 'Worst seek in a replay of 50,000 ticks, 64×64',
      result: `${worst.toFixed(0)} ms`,
      target: `under ${SEEK_LIMIT_MS} ms`,
      isMet: worst < SEEK_LIMIT_MS,
    },
  ];
}

const PARTS: Readonly<Record<string, (rig: Rig) => Promise<Row[]>>> = {
  cost: measureTickCosts,
  mixes: measureMixCosts,
  rules: measureRules,
  interval: measureTickInterval,
  keys: measureKeyDelay,
  phone: measurePhoneFrames,
  glide: measureGlideFrames,
  size: measureSize,
  memory: measureMemory,
  seek: measureSeeking,
  growth: measureGrowth,
  league: measureLeague,
};

function printRow({ measure, result, target, isMet }: Row): void {
  const verdict = isMet ? 'met' : '**missed**';
  console.log(`| ${measure} | ${result} | ${target} | ${isMet === null ? '' : verdict} |`);
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const site = await serveFolder();
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: BROWSER_FLAGS });
try {
  console.log(
    `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown'}\n`,
  );
  console.log('| Measure | Result | Target | |\n| --- | --- | --- | --- |');
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length === 0 || asked.includes(name))
      (await measure({ browser, url: site.url })).forEach(printRow);
  }
} finally {
  await browser.close();
  await site.close();
}
