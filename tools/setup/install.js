/** Installs the dependencies when they are missing or the lock file has changed. Needs only Node. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const ROOT = new URL('../../', import.meta.url);
const STAMP = new URL('node_modules/.installed-lock', ROOT);

const lockHash = createHash('sha256')
  .update(readFileSync(new URL('package-lock.json', ROOT)))
  .digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lockHash) {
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
  writeFileSync(STAMP, lockHash);
}
