/** An ESLint rule: in a folder of layers, imports go down the list and never up. */
import { relative, sep } from 'node:path';
import { importsIn, locationOf } from './imports.js';

/** @typedef {{ sourceRoot: string, folder: string, layers: string[] }} Options */

/** Above every layer: the files that lie in the folder itself and put the layers together. */
const TOP = 'the top';

/** @type {(folder: string, file: string) => string | null} */
function layerOf(folder, file) {
  const [first = '', ...rest] = relative(folder, file).split(sep);
  if (first === '..') return null;
  return rest.length === 0 ? TOP : first;
}

/** @type {import('eslint').Rule.RuleModule} */
export const noUpwardImport = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object', required: ['sourceRoot', 'folder', 'layers'] }],
    messages: {
      upward: '“{{from}}” may not import from “{{to}}”, which lies above it.',
      unlisted: '“{{from}}” is not a layer. The layers are {{layers}}.',
    },
  },
  create: (context) => ({
    Program() {
      const { sourceRoot, folder, layers } = /** @type {Options} */ (context.options[0]);
      const order = [TOP, ...layers];
      const from = layerOf(folder, context.filename);
      if (from === null) return;
      if (!order.includes(from)) {
        const data = { from, layers: layers.join(', ') };
        context.report({ loc: { line: 1, column: 0 }, messageId: 'unlisted', data });
      }
      for (const found of importsIn(sourceRoot, context.filename, context.sourceCode.text)) {
        const to = layerOf(folder, found.target);
        if (to === null || order.indexOf(to) >= order.indexOf(from)) continue;
        context.report({
          loc: locationOf(context, found),
          messageId: 'upward',
          data: { from, to },
        });
      }
    },
  }),
};
