/** The files of `src/locale`, in Angular's JSON format, and the messages that the build really has. */
import type { Language } from '@app/shared/language/languages';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Texts by the id of their message. */
export type Messages = Readonly<Record<string, string>>;

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const EXTRACTOR = join(ROOT, 'node_modules/@angular/localize/tools/bundles/src/extract/cli.js');

const fileOf = (language: Language): string => join(ROOT, `src/locale/${language}.json`);

function messagesIn(path: string): Messages {
  return (JSON.parse(readFileSync(path, 'utf8')) as { translations: Messages }).translations;
}

/** A language that has no file yet has no messages. */
export function readMessages(language: Language): Messages {
  return existsSync(fileOf(language)) ? messagesIn(fileOf(language)) : {};
}

export function writeMessages(locale: Language, translations: Messages): void {
  writeFileSync(fileOf(locale), `${JSON.stringify({ locale, translations }, null, 2)}\n`);
}

/**
 * The English in `dist`, sorted by text. `$localize` survives the build, so this takes seconds,
 * where `ng extract-i18n` would build everything again.
 */
export function extractMessages(): Messages {
  const folder = mkdtempSync(join(tmpdir(), 'messages-'));
  const output = join(folder, 'en.json');
  try {
    const options = ['--source', 'dist/*.js', '--format', 'json', '--outputPath', output];
    execFileSync(process.execPath, [EXTRACTOR, ...options], { cwd: ROOT, stdio: 'inherit' });
    const entries = Object.entries(messagesIn(output));
    const keyOf = ([id, text]: [string, string]): string => `${text.trim()} ${id}`;
    return Object.fromEntries(entries.sort((a, b) => keyOf(a).localeCompare(keyOf(b), 'en')));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
