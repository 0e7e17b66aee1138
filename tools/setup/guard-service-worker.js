/**
 * Puts the guard in front of Angular's service worker, in the same file. A browser whose worker fails
 * every page runs none of the app, and is rescued only by a new script at the address that it knows.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const GUARD = new URL('../../src/worker/service-worker-guard.ts', import.meta.url);

/** @type {(folder: string) => void} */
export function guardServiceWorker(folder) {
  const script = join(folder, 'ngsw-worker.js');
  // A development build has no service worker.
  if (!existsSync(script)) return;
  const guard = ts.transpile(readFileSync(GUARD, 'utf8'), { target: ts.ScriptTarget.ES2022 });
  writeFileSync(script, `(() => {\n${guard}})();\n${readFileSync(script, 'utf8')}`);
}
