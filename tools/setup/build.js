/**
 * Builds the game unless `dist` was made from the present source. npm runs this when it packs or
 * installs the project, so it must never start an install of its own.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const STAMP = join(ROOT, 'dist/.source-hash');
const CLI = join(ROOT, 'node_modules/@angular/cli/bin/ng.js');
const SETTINGS = ['.browserslistrc', 'angular.json', 'package-lock.json', 'tsconfig.json'];

/** @returns {string} */
function sourceHash() {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => !name.endsWith('.spec.ts'))
    .map((name) => join('src', name));
  const hash = createHash('sha256');
  for (const name of [...SETTINGS, ...sources.sort()]) {
    const path = join(ROOT, name);
    if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** @type {(args: string[]) => string} */
function outputFolder(args) {
  const { values } = parseArgs({
    args,
    options: { 'output-path': { type: 'string' } },
    strict: false,
  });
  const path = values['output-path'];
  // Given a plain path, Angular writes the site one folder further down.
  return typeof path === 'string' ? resolve(ROOT, path, 'browser') : join(ROOT, 'dist');
}

const options = process.argv.slice(2);
const hash = sourceHash();
if (options.length === 0 && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) {
  console.error('The build in dist/ is current.');
} else {
  if (!existsSync(CLI)) {
    console.error('The game cannot be built without its dependencies. Run "npm ci" first.');
    process.exit(1);
  }
  const { status } = spawnSync(process.execPath, [CLI, 'build', ...options], {
    cwd: ROOT,
    // The build talks on standard error, because `npm pack` prints its result on standard output.
    stdio: [0, 2, 2],
  });
  if (status !== 0) process.exit(1);
  // These import dependencies, which are known to be there only now.
  const { guardServiceWorker } = await import('./guard-service-worker.js');
  const { joinChunks } = await import('./join-chunks.js');
  const { listOfflineFiles } = await import('./list-offline-files.js');
  const folder = outputFolder(options);
  guardServiceWorker(folder);
  await joinChunks(folder);
  await listOfflineFiles(folder);
  // A build with options may have gone to another folder.
  if (options.length === 0) writeFileSync(STAMP, hash);
}
