/** Finds the project files that a source file imports, whether by value, by type or lazily. */
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';

/** @typedef {{ readonly target: string, readonly start: number, readonly end: number }} Import */

const ALIAS = /^@(app|engine|games)\//;

/**
 * Packages are left out. A target has no extension, and need not exist.
 * @type {(sourceRoot: string, file: string, text: string) => Import[]}
 */
export function importsIn(sourceRoot, file, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos, end }) => {
    const place = { start: pos + 1, end: end + 1 };
    if (ALIAS.test(fileName)) return { target: join(sourceRoot, fileName.slice(1)), ...place };
    return fileName.startsWith('.') ? { target: resolve(dirname(file), fileName), ...place } : [];
  });
}

/** @type {(context: import('eslint').Rule.RuleContext, found: Import) => import('eslint').AST.SourceLocation} */
export function locationOf({ sourceCode }, { start, end }) {
  return { start: sourceCode.getLocFromIndex(start), end: sourceCode.getLocFromIndex(end) };
}
