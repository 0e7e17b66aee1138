/**
 * Bundles Angular's output again. Angular splits off a chunk for every set of pages that shares some
 * code, even code that is always loaded already, which makes the first load some hundreds of files.
 * Its own chunk optimiser joins them only to the first script, and ours loads nothing but the language.
 */
import { transform } from 'esbuild';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { rollup } from 'rollup';
import { minify } from 'terser';
import { redirectImports, splitModule } from './split-module.js';

/** What `main.ts` calls. */
const ENTRY = 'startApp';
const EXPORTS_ENTRY = new RegExp(`export\\s*\\{[^}]*\\b${ENTRY}\\b`);

/** @type {(chunk: { moduleIds: string[] }) => boolean} */
const isApp = ({ moduleIds }) =>
  moduleIds.some((id) => EXPORTS_ENTRY.test(readFileSync(id, 'utf8')));

/**
 * The scripts by name, with what the app does not need at its start in a chunk of its own.
 *
 * @typedef {import('rollup').OutputChunk} Chunk
 * @type {(app: Chunk, others: Chunk[]) => Promise<[name: string, code: string][]>}
 */
async function finished(app, others) {
  const restName = app.fileName.replace('app-', 'chunk-rest-');
  const [appPath, restPath] = [`./${app.fileName}`, `./${restName}`];
  const { first, rest, movedExports } = splitModule(app.code, ENTRY, appPath);
  /** @type {(name: string, code: string) => Promise<[string, string]>} */
  const minified = async (name, code) => [
    name,
    (await transform(code, { minify: true, charset: 'utf8', target: 'es2022' })).code,
  ];
  return Promise.all([
    // Terser is slow, but its result gzips 3% smaller, which counts in the first load.
    [app.fileName, (await minify(first, { module: true, ecma: 2020 })).code ?? first],
    minified(restName, rest),
    ...others.map(({ fileName, code }) =>
      minified(fileName, redirectImports(code, movedExports, appPath, restPath)),
    ),
  ]);
}

/** @type {(folder: string, oldMain: string, main: string, app: string) => void} */
function updateIndex(folder, oldMain, main, app) {
  const path = join(folder, 'index.html');
  const page = readFileSync(path, 'utf8')
    .replace(/<link rel="modulepreload"[^>]*>/g, '')
    .replace(oldMain, main)
    // The app is fetched at once, though it runs only when the language has come.
    .replace('</head>', `<link rel="modulepreload" href="${app}"></head>`);
  writeFileSync(path, page);
}

/** @type {(folder: string) => Promise<void>} */
export async function joinChunks(folder) {
  const oldMain = readdirSync(folder).find((name) => /^main.*\.js$/.test(name));
  if (!oldMain) throw new Error(`${folder} has no main script.`);
  // A source map would no longer fit.
  if (existsSync(join(folder, `${oldMain}.map`))) return;
  const bundle = await rollup({
    input: join(folder, oldMain),
    preserveEntrySignatures: false,
    treeshake: false,
  });
  const { output } = await bundle.generate({
    entryFileNames: 'main-[hash].js',
    chunkFileNames: (chunk) => (isApp(chunk) ? 'app-[hash].js' : 'chunk-[hash].js'),
    hoistTransitiveImports: false,
  });
  const chunks = output.filter((file) => file.type === 'chunk');
  const app = chunks.find(isApp);
  if (!app) throw new Error(`No script in ${folder} exports ${ENTRY}.`);
  const others = chunks.filter((chunk) => chunk !== app);
  const scripts = await finished(app, others);
  for (const path of bundle.watchFiles) rmSync(join(folder, basename(path)));
  for (const [name, code] of scripts) writeFileSync(join(folder, name), code);
  updateIndex(folder, oldMain, output[0].fileName, app.fileName);
}
