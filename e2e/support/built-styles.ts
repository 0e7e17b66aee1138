/** The style sheets of the production build, Material's included. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { BUILD_FOLDER } from './server';

/** A component's sheets are strings in the `styles` of its definition. */
function sheetsIn(node: ts.Node): string[] {
  if (ts.isPropertyAssignment(node) && ts.isIdentifier(node.name) && node.name.text === 'styles') {
    const { initializer } = node;
    if (ts.isArrayLiteralExpression(initializer))
      return initializer.elements.filter(ts.isStringLiteralLike).map(({ text }) => text);
  }
  const sheets: string[] = [];
  node.forEachChild((child) => void sheets.push(...sheetsIn(child)));
  return sheets;
}

export function builtSheets(): string[] {
  return readdirSync(BUILD_FOLDER).flatMap((name) => {
    const read = () => readFileSync(join(BUILD_FOLDER, name), 'utf8');
    if (name.endsWith('.css')) return read();
    if (!name.endsWith('.js')) return [];
    return sheetsIn(ts.createSourceFile(name, read(), ts.ScriptTarget.Latest));
  });
}
