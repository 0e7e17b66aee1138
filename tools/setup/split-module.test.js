import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { redirectImports, splitModule } from './split-module.js';

const APP = `
  let count = 0, log = [];
  function raise() { count++; }
  function double() { return 2 * count; }
  const label = 'Twice';
  const unused = log.push('declared');
  log.push('run');
  const entry = { start: () => [count, ...log] };
  export { entry as a, raise as b, double as c, label as d };`;

const PAGE = `
  import { a as entry, b as raise, c } from './first.mjs';
  export { d as label } from './first.mjs';
  raise();
  export const result = [...entry.start(), c()];`;

const { first, rest, movedExports } = splitModule(APP, 'start', './first.mjs');

test('only what the entry neither reads nor has assigned to is moved', () => {
  assert.deepEqual([...movedExports], ['c', 'd']);
  assert.doesNotMatch(first, /double|Twice/);
});

test('the parts work together as the whole did', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'split-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const page = redirectImports(PAGE, movedExports, './first.mjs', './rest.mjs');
  for (const [name, code] of Object.entries({ first, rest, page })) {
    writeFileSync(join(folder, `${name}.mjs`), code);
  }
  const loaded = await import(pathToFileURL(join(folder, 'page.mjs')).href);
  assert.deepEqual({ ...loaded }, { result: [1, 'declared', 'run', 2], label: 'Twice' });
});
