/**
 * Moves the declarations that only later chunks use out of the first one. Bundlers split by file, so
 * whatever any page uses of `@angular/core` or `valibot` would otherwise be in the first load.
 */
import { parse } from 'acorn';
import { analyze } from 'eslint-scope';

/**
 * @typedef {object} Statement A statement at the top of a module, with one declarator at most.
 * @property {import('acorn').AnyNode} node
 * @property {string} code
 * @property {string[]} names What it declares.
 * @property {Set<Statement>} uses
 * @property {Set<Statement>} writers Those that assign to its names, which an importer cannot do.
 */

/** @type {(code: string) => import('acorn').Program} */
const parsed = (code) => parse(code, { ecmaVersion: 'latest', sourceType: 'module', ranges: true });

/** @type {(name: import('acorn').Identifier | import('acorn').Literal) => string} */
const nameOf = (name) => (name.type === 'Identifier' ? name.name : String(name.raw));

/** @type {(code: string) => Statement[]} */
function statementsOf(code) {
  const program = parsed(code);
  /** @type {(node: import('acorn').AnyNode, kind?: string) => Statement} */
  const statement = (node, kind = '') => ({
    node,
    code: `${kind} ${code.slice(node.start, node.end)};`,
    names: [],
    uses: new Set(),
    writers: new Set(),
  });
  const statements = program.body.flatMap((node) =>
    node.type === 'VariableDeclaration'
      ? node.declarations.map((declarator) => statement(declarator, node.kind))
      : statement(node),
  );
  /** @type {(inner?: { range?: [number, number] }) => Statement} */
  const holding = (inner) => {
    const found = statements.find(({ node }) => (inner?.range?.[0] ?? NaN) < node.end);
    if (!found) throw new Error('A name lies outside every statement.');
    return found;
  };
  const tree = /** @type {import('estree').Program} */ (/** @type {unknown} */ (program));
  const [, moduleScope] = analyze(tree, { ecmaVersion: 2022, sourceType: 'module' }).scopes;
  for (const { name, identifiers, references } of moduleScope?.variables ?? []) {
    const owner = holding(identifiers[0]);
    owner.names.push(name);
    for (const reference of references) {
      const user = holding(reference.identifier);
      user.uses.add(owner);
      if (reference.isWrite()) owner.writers.add(user);
    }
  }
  return statements;
}

/** @type {(roots: Statement[]) => Set<Statement>} */
function reachedFrom(roots) {
  const reached = new Set(roots);
  for (const { uses, writers } of reached) [...uses, ...writers].forEach((one) => reached.add(one));
  return reached;
}

/**
 * Splits a module that has one list of exports. `first` keeps what `entry` needs and whatever may be
 * there for its effect. `rest` has the other declarations, in their order, and imports from `firstPath`.
 *
 * @param {string} code
 * @param {string} entry A property's name, by which the declarations that start the app are found.
 * @param {string} firstPath
 * @returns {{ first: string, rest: string, movedExports: Set<string> }}
 */
export function splitModule(code, entry, firstPath) {
  const all = statementsOf(code);
  const list = all.find(({ node }) => node.type === 'ExportNamedDeclaration');
  if (list?.node.type !== 'ExportNamedDeclaration') throw new Error('The module exports nothing.');
  const statements = all.filter((one) => one !== list);
  const exported = reachedFrom([list]);
  const kept = reachedFrom(
    statements.filter(
      (one) =>
        !exported.has(one) || one.node.type === 'ImportDeclaration' || one.code.includes(entry),
    ),
  );
  const moved = statements.filter((one) => !kept.has(one));
  const movedNames = new Set(moved.flatMap(({ names }) => names));
  const borrowed = [...new Set(moved.flatMap(({ uses }) => [...uses]))]
    .filter((one) => kept.has(one))
    .flatMap(({ names }) => names);
  const exports = list.node.specifiers.map(({ local, exported: name }) => ({
    text: `${nameOf(local)} as ${nameOf(name)}`,
    name: nameOf(name),
    isMoved: movedNames.has(nameOf(local)),
  }));
  const [stay, go] = [exports.filter((one) => !one.isMoved), exports.filter((one) => one.isMoved)];
  const lent = borrowed.map((name, index) => ({ name, alias: `_${index}_` }));
  return {
    first: [
      ...statements.filter((one) => kept.has(one)).map((one) => one.code),
      `export { ${[...stay.map(({ text }) => text), ...lent.map(({ name, alias }) => `${name} as ${alias}`)].join()} };`,
    ].join('\n'),
    rest: [
      `import { ${lent.map(({ name, alias }) => `${alias} as ${name}`).join()} } from '${firstPath}';`,
      ...moved.map((one) => one.code),
      `export { ${go.map(({ text }) => text).join()} };`,
    ].join('\n'),
    movedExports: new Set(go.map(({ name }) => name)),
  };
}

/**
 * Makes a module take the moved names from `restPath`, and the others from `firstPath` as before.
 *
 * @type {(code: string, moved: Set<string>, firstPath: string, restPath: string) => string}
 */
export function redirectImports(code, moved, firstPath, restPath) {
  return parsed(code).body.reduceRight((text, node) => {
    const isImport = node.type === 'ImportDeclaration';
    if (!isImport && node.type !== 'ExportNamedDeclaration') return text;
    if (node.source?.value !== firstPath) return text;
    const [first, rest] = [false, true].map((isMoved) =>
      node.specifiers
        .map(({ start, end }) => code.slice(start, end))
        .filter((specifier) => moved.has(specifier.split(' ')[0] ?? '') === isMoved),
    );
    if (!rest?.length) return text;
    const keyword = isImport ? 'import' : 'export';
    const both = `${keyword} { ${first?.join()} } from '${firstPath}'; ${keyword} { ${rest.join()} } from '${restPath}';`;
    return text.slice(0, node.start) + both + text.slice(node.end);
  }, code);
}
