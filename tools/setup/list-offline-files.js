/** Writes the service worker's list of files and their hashes again, after the build has changed them. */
import { Generator } from '@angular/service-worker/config';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const CONFIG = new URL('../../src/ngsw-config.json', import.meta.url);
/** A service worker does not keep its own files. */
const OWN_FILES = ['ngsw.json', 'ngsw-worker.js', 'safety-worker.js', 'worker-basic.min.js'];

/** @type {(folder: string) => import('@angular/service-worker/config').Filesystem} */
const filesIn = (folder) => ({
  list: async () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => !OWN_FILES.includes(name) && statSync(join(folder, name)).isFile())
      .map((name) => `/${name.replaceAll(sep, '/')}`),
  read: async (path) => readFileSync(join(folder, path), 'utf8'),
  write: async (path, text) => writeFileSync(join(folder, path), text),
  hash: async (path) =>
    createHash('sha1')
      .update(readFileSync(join(folder, path)))
      .digest('hex'),
});

/** @type {(folder: string) => Promise<void>} */
export async function listOfflineFiles(folder) {
  const path = join(folder, 'ngsw.json');
  // A development build has no service worker.
  if (!existsSync(path)) return;
  const base = /<base href="([^"]*)"/.exec(readFileSync(join(folder, 'index.html'), 'utf8'))?.[1];
  const config = JSON.parse(readFileSync(CONFIG, 'utf8'));
  const manifest = await new Generator(filesIn(folder), base ?? './').process(config);
  writeFileSync(path, JSON.stringify(manifest, null, 2));
}
