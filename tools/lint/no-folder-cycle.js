/**
 * An ESLint rule: folders form no import cycle, at any depth. Within a folder, each subfolder is one
 * node of the graph, and the folder's own files together are another.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { importsIn, locationOf } from './imports.js';

/** @typedef {readonly [from: string, to: string]} Edge */

/** A spec imports its helpers and they import the code beside it, so neither counts. */
const TEST = /\.spec\.ts$|(^|[\\/])testing[\\/]/;
/** Long enough for one run of ESLint, and short enough that an editor sees other files change. */
const CACHE_MS = 30_000;

/** @type {Map<string, { readAt: number, edgesByFile: Map<string, Edge[]> }>} */
const cache = new Map();

/**
 * The two nodes that an import joins, in the deepest folder that holds both files.
 * @type {(sourceRoot: string, file: string, target: string) => Edge | null}
 */
function edgeOf(sourceRoot, file, target) {
  const [from = [], to = []] = [file, target].map((path) => [
    ...relative(sourceRoot, dirname(path)).split(sep).filter(Boolean),
    '*.ts',
  ]);
  const depth = from.findIndex((name, index) => name !== to[index]);
  return depth < 0 ? null : [from.slice(0, depth + 1).join('/'), to.slice(0, depth + 1).join('/')];
}

/** @type {(sourceRoot: string, file: string) => Edge[]} */
function edgesOf(sourceRoot, file) {
  return importsIn(sourceRoot, file, readFileSync(file, 'utf8'))
    .map(({ target }) => edgeOf(sourceRoot, file, target))
    .filter((edge) => edge !== null);
}

/** @type {(sourceRoot: string) => Map<string, Edge[]>} */
function edgesByFileIn(sourceRoot) {
  const cached = cache.get(sourceRoot);
  if (cached && Date.now() - cached.readAt < CACHE_MS) return cached.edgesByFile;
  const files = readdirSync(sourceRoot, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !TEST.test(name))
    .map((name) => join(sourceRoot, name));
  const edgesByFile = new Map(files.map((file) => [file, edgesOf(sourceRoot, file)]));
  cache.set(sourceRoot, { readAt: Date.now(), edgesByFile });
  return edgesByFile;
}

/**
 * A shortest path, by breadth-first search.
 * @type {(edges: readonly Edge[], start: string, goal: string) => string[] | undefined}
 */
function pathBetween(edges, start, goal) {
  const paths = new Map([[start, [start]]]);
  for (const [node, path] of paths) {
    for (const [from, to] of edges) {
      if (from === node && !paths.has(to)) paths.set(to, [...path, to]);
    }
  }
  return paths.get(goal);
}

/** @type {import('eslint').Rule.RuleModule} */
export const noFolderCycle = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object', required: ['sourceRoot'] }],
    messages: { cycle: 'This import closes a cycle of folders: {{cycle}}.' },
  },
  create: (context) => ({
    Program() {
      const { sourceRoot } = /** @type {{ sourceRoot: string }} */ (context.options[0]);
      const { filename, sourceCode } = context;
      if (TEST.test(relative(sourceRoot, filename))) return;
      const others = [...edgesByFileIn(sourceRoot)].flatMap(([file, edges]) =>
        file === filename ? [] : edges,
      );
      for (const found of importsIn(sourceRoot, filename, sourceCode.text)) {
        const edge = edgeOf(sourceRoot, filename, found.target);
        const wayBack = edge && pathBetween(others, edge[1], edge[0]);
        if (!wayBack) continue;
        const cycle = [edge[0], ...wayBack].join(' → ');
        context.report({ loc: locationOf(context, found), messageId: 'cycle', data: { cycle } });
      }
    },
  }),
};
