/** Shows that the project's own lint configuration refuses words in a template that are not marked. */
import { ESLint } from 'eslint';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const eslint = new ESLint({
  cwd: fileURLToPath(new URL('../..', import.meta.url)),
  ruleFilter: ({ ruleId }) => /i18n|^words\//.test(ruleId),
});

/** @type {(template: string) => Promise<number>} */
async function countProblems(template) {
  const [result] = await eslint.lintText(template, { filePath: 'src/app/pages/sample.html' });
  return result?.messages.length ?? NaN;
}

const UNMARKED = {
  text: '<p>Play again</p>',
  'text in a block': '@if (isOver) { Play again }',
  'an attribute': '<img alt="A snake" />',
  'a label': '<button aria-label="Pause"></button>',
  'an expression': `<p>{{ isOver ? 'Again' : '' }}</p>`,
  'a binding': `<a [title]="name + ' won'"></a>`,
};

for (const [kind, template] of Object.entries(UNMARKED)) {
  test(`unmarked words in ${kind} are refused`, async () => {
    assert.equal(await countProblems(template), 1);
  });
}

test('marked words, values and ids are accepted', async () => {
  const template = `<p i18n title="Score" i18n-title [id]="'top-ten'">Hi {{ name }}</p><b>{{ n }}</b>`;
  assert.equal(await countProblems(template), 0);
});
