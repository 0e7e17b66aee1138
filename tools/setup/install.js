/** Installs the dependencies unless those of the lock file are there already. Needs only Node. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../', import.meta.url);

/** @type {(lockFile: string) => Record<string, { version: string, optional?: boolean }>} */
function packagesIn(lockFile) {
  const url = new URL(lockFile, ROOT);
  return existsSync(url) ? JSON.parse(readFileSync(url, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isComplete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) =>
    path === '' || optional || installed[path]?.version === version,
);

if (!isComplete) {
  console.log('Installing the dependencies with "npm ci"…');
  // No dependency needs its install script: their binaries come as packages.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: ROOT,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) {
    console.error('The dependencies could not be installed. Check the network and run "npm ci".');
    process.exit(1);
  }
}
