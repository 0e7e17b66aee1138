/**
 * Minifies the first script again. Angular's chunk optimiser joins chunks that are already minified,
 * and tells their names apart by suffixes such as `a$12`, which it does not shorten. Terser's result
 * gzips 3% smaller than esbuild's.
 */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { minify_sync as minify } from 'terser';

/** @type {(folder: string) => void} */
export function minifyFirstScript(folder) {
  const manifestPath = join(folder, 'ngsw.json');
  // A development build has no service worker, and is not minified.
  if (!existsSync(manifestPath)) return;
  /** @type {{ hashTable: Record<string, string> }} */
  const manifest = JSON.parse(readFileSync(manifestPath, 'utf8'));
  const url = Object.keys(manifest.hashTable).find((key) => /\/main[^/]*\.js$/.test(key));
  if (!url) throw new Error(`${manifestPath} lists no main script.`);
  const script = join(folder, basename(url));
  // A source map would no longer fit.
  if (existsSync(`${script}.map`)) return;
  const { code } = minify(readFileSync(script, 'utf8'), { module: true, ecma: 2020 });
  if (!code) throw new Error(`Minifying ${script} gave no code.`);
  writeFileSync(script, code);
  // The service worker refuses a file whose hash is not the listed one.
  manifest.hashTable[url] = createHash('sha1').update(code).digest('hex');
  writeFileSync(manifestPath, JSON.stringify(manifest, null, 2));
}
