/** Finds what is wrong with a language's translations. */
import type { Messages } from './files';

/** `{$name}`, which `$localize` fills in. Those of tags start with `START_` and `CLOSE_`. */
const PLACEHOLDER = /\{\$([^}]*)\}/g;
/** These three read exactly what `icu` in `src/app/shared/formatting` reads. */
const PLURAL = /\{(\w+), plural,((?:\s*[=\w]+ \{(?:[^{}]|\{\w+\})*\})+)\s*\}/g;
const CASE = /([=\w]+) \{((?:[^{}]|\{\w+\})*)\}/g;
const ARGUMENT = /\{(\w+)\}/g;
/** Enough whole numbers to meet every plural form that a game needs. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

const namesIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

/** A message with each plural replaced by its argument and the texts of its cases. */
function flattened(text: string): string {
  return text.replace(
    PLURAL,
    (_, name: string, cases: string) => `{${name}}${cases.replace(CASE, '$2')}`,
  );
}

function placeholdersOf(text: string): string {
  const filled = namesIn(text, PLACEHOLDER).map((name) => `{$${name}}`);
  const icuArguments = new Set(namesIn(flattened(text), ARGUMENT).map((name) => `{${name}}`));
  return [...filled, ...icuArguments].sort().join(' ');
}

function areTagsNested(text: string): boolean {
  const open: string[] = [];
  return namesIn(text, PLACEHOLDER).every((name) => {
    const [, side, tag] = /^(START|CLOSE)_(.*?)(?:_\d+)?$/.exec(name) ?? [];
    if (side === 'START') open.push(tag ?? '');
    return side !== 'CLOSE' || open.pop() === tag;
  });
}

function pluralProblems(text: string, language: string): string[] {
  const rules = new Intl.PluralRules(language);
  const needed = new Set([...COUNTS.map((count) => rules.select(count)), 'other']);
  return [...text.matchAll(PLURAL)].flatMap(([, name = '', cases = '']) => {
    const forms = new Map([...cases.matchAll(CASE)].map(([, form, words]) => [form, words]));
    const missing = [...needed].filter((form) => !forms.has(form));
    return missing.length > 0 ? `The plural of {${name}} lacks ${missing.join(', ')}.` : [];
  });
}

/** Problems that a text has by itself, so English can have them too. */
function syntaxProblems(text: string, language: string): string[] {
  const bare = flattened(text).replace(PLACEHOLDER, '');
  const isMixed = text.includes('{$') && namesIn(bare, ARGUMENT).length > 0;
  return [
    ...(/[{}]/.test(bare.replace(ARGUMENT, '')) ? ['A brace is out of place.'] : []),
    ...(text.includes('{VAR_') ? ['A template cannot hold a plural. Use icu().'] : []),
    ...(isMixed ? ['An ICU message takes its values from icu(), not from ${}.'] : []),
    ...(areTagsNested(text) ? [] : ['Its tags are not nested.']),
    ...pluralProblems(text, language),
  ];
}

function problemsWith(english: string, text: string | undefined, language: string): string[] {
  if (!text?.trim()) return ['It is not translated.'];
  const [wanted, found] = [placeholdersOf(english), placeholdersOf(text)];
  const changed = `It must have the placeholders “${wanted}”, not “${found}”.`;
  return [...(wanted === found ? [] : [changed]), ...syntaxProblems(text, language)];
}

/** One line for each problem, which starts with the file and the message's id. */
export function problemsIn(language: string, translations: Messages, source: Messages): string[] {
  const wrong = Object.entries(source).flatMap(([id, english]) =>
    problemsWith(english, translations[id], language).map(
      (problem) => `${id} “${english}”: ${problem}`,
    ),
  );
  const unused = Object.keys(translations).filter((id) => !(id in source));
  return [...wrong, ...unused.map((id) => `${id}: The app has no such message.`)].map(
    (problem) => `${language}.json, ${problem}`,
  );
}
