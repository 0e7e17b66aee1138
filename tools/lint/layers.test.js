/** Shows that the project's own lint configuration refuses each kind of wrong import. */
import { ESLint } from 'eslint';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import typescript from 'typescript-eslint';

const eslint = new ESLint({
  cwd: fileURLToPath(new URL('../..', import.meta.url)),
  // The samples are not on disk, so the rules that need types cannot look at them.
  overrideConfig: /** @type {import('eslint').Linter.Config} */ (
    typescript.configs.disableTypeChecked
  ),
  ruleFilter: ({ ruleId }) => ruleId.startsWith('layers/'),
});

/** @type {(filePath: string, code: string) => Promise<string[]>} */
async function problemsIn(filePath, code) {
  const results = await eslint.lintText(code, { filePath });
  return results.flatMap(({ messages }) => messages.map(({ message }) => message));
}

const UPWARD = '“data” may not import from “session”, which lies above it.';

const UPWARD_IMPORTS = {
  'by value': "import { GameSession } from '@app/session/game-session';",
  'by type': "import type { GameSession } from '@app/session/game-session';",
  'by a relative path': "import '../../session/game-session';",
  'that is lazy': "void import('@app/session/game-session');",
  'inside a type': "export type Session = import('@app/session/game-session').GameSession;",
  'that is exported again': "export * from '@app/session/game-session';",
};
for (const [how, code] of Object.entries(UPWARD_IMPORTS)) {
  test(`an upward import ${how} is refused`, async () => {
    assert.ok((await problemsIn('src/app/data/runs/sample.ts', code)).includes(UPWARD));
  });
}

test('a spec may not import upward either', async () => {
  const code = UPWARD_IMPORTS['by value'];
  assert.deepEqual(await problemsIn('src/app/data/runs/sample.spec.ts', code), [UPWARD]);
});

test('a downward import is allowed', async () => {
  const code = "import '@app/data/runs/kept-run';";
  assert.deepEqual(await problemsIn('src/app/session/sample.ts', code), []);
});

test('a folder that is no layer is refused', async () => {
  assert.match((await problemsIn('src/app/utils/sample.ts', '')).join(), /“utils” is not a layer/);
});

test('a cycle between two folders of one layer is refused', async () => {
  assert.deepEqual(
    await problemsIn('src/app/data/runs/sample.ts', "import '../backup/sections';"),
    ['This import closes a cycle of folders: app/data/runs → app/data/backup → app/data/runs.'],
  );
});

test('a cycle between a folder and its subfolder is refused', async () => {
  const problems = await problemsIn('src/engine/sample.ts', "import './replay/replay';");
  assert.match(problems.join(), /engine\/\*\.ts → engine\/replay → engine\/\*\.ts/);
});
