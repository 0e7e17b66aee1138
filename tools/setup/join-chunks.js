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

/** @type {(chunk: { moduleIds: string[] }) => boolean} */
const isApp = ({ moduleIds }) =>
  moduleIds.some((id) => / as startApp\b/.test(readFileSync(id, 'utf8')));

/** @type {import('rollup').Plugin} */
const minifier = {
  name: 'minify',
  // Terser is slow, but its result gzips 3% smaller, which counts in the first load.
  renderChunk: async (code, chunk) =>
    isApp(chunk)
      ? (await minify(code, { module: true, ecma: 2020 })).code
      : (await transform(code, { minify: true, charset: 'utf8', target: 'es2022' })).code,
};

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
    plugins: [minifier],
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
  if (!app) throw new Error(`No script in ${folder} exports startApp.`);
  for (const path of bundle.watchFiles) rmSync(join(folder, basename(path)));
  for (const { fileName, code } of chunks) writeFileSync(join(folder, fileName), code);
  updateIndex(folder, oldMain, output[0].fileName, app.fileName);
}
