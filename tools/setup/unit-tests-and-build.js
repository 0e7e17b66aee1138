/** Runs the unit tests, which keep only one core busy, and meanwhile builds the game and checks its translations. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** @type {(script: string) => Promise<boolean>} */
async function passes(script) {
  const [status] = await once(
    spawn(`npm run -s ${script}`, { shell: true, stdio: 'inherit' }),
    'exit',
  );
  if (status !== 0) console.error(`"npm run ${script}" failed.`);
  return status === 0;
}

const results = await Promise.all(['test:unit', 'translations'].map(passes));
if (results.includes(false)) process.exitCode = 1;
