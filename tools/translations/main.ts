/**
 * `npm run translations`: checks every language against the messages in the build.
 * `-- --update` first brings the files into line with it, and `-- --show de` prints a language
 * beside its English.
 */
import { languageOf, LANGUAGES } from '@app/shared/language/languages';
import { parseArgs } from 'node:util';
import { extractMessages, readMessages, writeMessages, type Messages } from './files';
import { problemsIn } from './problems';

/** A new message gets an empty text, and a translation whose English has gone is dropped. */
function update(source: Messages): void {
  for (const language of LANGUAGES) {
    const old = language === 'en' ? source : readMessages(language);
    const ids = Object.keys(source);
    writeMessages(language, Object.fromEntries(ids.map((id) => [id, old[id] ?? ''])));
  }
}

function show(tag: string): void {
  const language = languageOf(tag);
  if (!language) throw new Error(`“${tag}” is not one of ${LANGUAGES.join(', ')}.`);
  const translations = readMessages(language);
  for (const [id, english] of Object.entries(readMessages('en'))) {
    console.log(`${id}\n  ${english.trim()}\n  ${translations[id]?.trim() ?? ''}`);
  }
}

function check(source: Messages): void {
  const problems = LANGUAGES.flatMap((language) =>
    problemsIn(language, readMessages(language), source),
  );
  for (const problem of problems) console.error(problem);
  console.log(`${Object.keys(source).length} messages, ${problems.length} problems.`);
  if (problems.length === 0) return;
  console.error('After a change of wording, run "npm run translations -- --update" and translate.');
  process.exitCode = 1;
}

const { values } = parseArgs({
  options: { update: { type: 'boolean' }, show: { type: 'string' } },
});
if (values.show) show(values.show);
else {
  const source = extractMessages();
  if (values.update) update(source);
  check(source);
}
