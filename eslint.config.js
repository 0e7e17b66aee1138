/** Lint rules for source, tests and tools, among them the layers and the direction of imports. */
import eslint from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import typescript from 'typescript-eslint';
import { noFolderCycle } from './tools/lint/no-folder-cycle.js';
import { noUpwardImport } from './tools/lint/no-upward-import.js';
import { noWordsInBindings } from './tools/lint/no-words-in-bindings.js';

/** The folders of `src/app`, from the top. */
const LAYERS = [
  'shell',
  'pages',
  'catalogue',
  'screens',
  'session',
  'stage',
  'data',
  'game',
  'shared',
];
const SOURCE_ROOT = fileURLToPath(new URL('src', import.meta.url));
const APP_FOLDER = fileURLToPath(new URL('src/app', import.meta.url));

const TESTS = ['**/*.spec.ts', '**/testing/**', 'e2e/**'];
const GAMES = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'testing')
  .map((entry) => entry.name);

const PAGE = ['@angular/*', 'rxjs', 'rxjs/*', '@app/*', '**/app/**'];
const WORKER = ['**/worker/**'];
/** The functions of Math that ECMAScript defines exactly. Browsers may approximate the others. */
const EXACT_MATH = 'abs ceil clz32 floor fround imul max min round sign trunc'.split(' ');
const REPEATABLE = 'Rules must compute the same game in every browser and every replay.';

/** @type {(folder: string, group: string[]) => import('eslint').Linter.Config} */
const forbidImports = (folder, group) => ({
  files: [`src/${folder}/**/*.ts`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group, message: 'Imports go app → games → engine, never back or across.' }] },
    ],
  },
});

/** @type {(game: string) => string[]} */
const otherGames = (game) =>
  GAMES.filter((other) => other !== game).flatMap((other) => [`@games/${other}`, `**/${other}/**`]);

/** Attributes whose values are keywords, ids or drawings. Any other must be marked `i18n-…`. */
const NOT_WORDS = [
  ...['aria-describedby', 'aria-haspopup', 'aria-labelledby', 'aria-live', 'scope'],
  ...['enterkeyhint', 'inputmode', 'loading', 'translate'],
  ...['appearance', 'matButton', 'subscriptSizing', 'xPosition', 'yPosition'],
  ...['ariaCurrentWhenActive', 'queryParamsHandling', 'units'],
  ...['d', 'display', 'patternUnits', 'preserveAspectRatio', 'shape-rendering', 'stroke-linecap'],
];

/** A class with a required input or query, which throws when it is read too early. */
const CLASS_WITH_LATE_MEMBERS =
  "ClassBody:has(PropertyDefinition[value.callee.property.name='required'])";

export default defineConfig(
  globalIgnores(['dist', 'coverage', '.angular', 'docs/reference', 'e2e/results']),
  eslint.configs.recommended,
  {
    files: ['**/*.{js,cjs}'],
    // The type checker knows Node's globals and reports unknown names.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strict, typescript.configs.stylistic],
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'max-lines': ['error', 300],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // Material declares its option objects as classes, and documents them as plain literals.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/prefer-readonly': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: TESTS.map((pattern) => [pattern, '**/*.ts']),
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-extraneous-class': 'off',
      'no-restricted-globals': ['error', 'fit', 'fdescribe', 'xit', 'xdescribe'],
      'no-restricted-properties': [
        'error',
        { property: 'waitForTimeout', message: 'Wait for a condition, not for a time.' },
      ],
    },
  },
  {
    files: ['src/app/**/*.ts'],
    ignores: TESTS,
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: {
      '@angular-eslint/component-selector': [
        'error',
        { type: 'element', prefix: 'app', style: 'kebab-case' },
      ],
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
      'no-restricted-imports': [
        'error',
        {
          name: '@angular/material/dialog',
          importNames: ['MatDialog'],
          message: 'Open a dialog with DialogService, so that it counts as covering the game.',
        },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: `${CLASS_WITH_LATE_MEMBERS} > [kind='constructor'] > * > BlockStatement > ExpressionStatement > [callee.property.name='subscribe']`,
          message: 'A value may come before the inputs and the view. Use subscribeOnceRendered.',
        },
      ],
    },
  },
  {
    files: ['src/app/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
    plugins: { words: { rules: { 'no-words-in-bindings': noWordsInBindings } } },
    rules: {
      // A message's id is made from its English, so a change of wording cannot keep an old translation.
      '@angular-eslint/template/i18n': ['error', { checkId: false, ignoreAttributes: NOT_WORDS }],
      'words/no-words-in-bindings': 'error',
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: {
      layers: { rules: { 'no-upward-import': noUpwardImport, 'no-folder-cycle': noFolderCycle } },
    },
    rules: {
      'layers/no-upward-import': [
        'error',
        { sourceRoot: SOURCE_ROOT, folder: APP_FOLDER, layers: LAYERS },
      ],
      'layers/no-folder-cycle': ['error', { sourceRoot: SOURCE_ROOT }],
    },
  },
  forbidImports('engine', [...PAGE, ...WORKER, '@games/*', '**/games/**']),
  forbidImports('worker', PAGE),
  forbidImports('games', [...PAGE, ...WORKER]),
  GAMES.map((game) => forbidImports(`games/${game}`, [...PAGE, ...WORKER, ...otherGames(game)])),
  {
    files: ['src/{engine,games}/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*/]', message: `** is not exact. ${REPEATABLE}` },
        {
          // Refusing every other mention of Math covers Math['pow'], destructuring and aliases.
          selector: `Identifier[name='Math']:not(MemberExpression[computed=false][property.name=/^(${EXACT_MATH.join('|')})$/] > .object)`,
          message: `Use Math only as Math.<member>, with one of ${EXACT_MATH.join(', ')}. ${REPEATABLE}`,
        },
        { selector: "MemberExpression[property.value='Math']", message: REPEATABLE },
      ],
    },
  },
  {
    files: ['src/{engine,games}/**/*.ts'],
    ignores: [...TESTS, 'src/engine/runtime/clock.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'setTimeout',
        'setInterval',
        'self',
        'globalThis',
      ],
    },
  },
);
