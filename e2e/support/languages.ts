/** The app's words in its languages, and in a made-up one whose words are long. */
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

type Messages = Record<string, string>;

/** Gives the translation of an English message that has no placeholders. */
export type Say = (english: string) => string;

function messagesOf(language: string): Messages {
  const file = new URL(`../../src/locale/${language}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8')).translations;
}

const ENGLISH = messagesOf('en');

function sayWith(messages: Messages): Say {
  return (english) => {
    const id = Object.keys(ENGLISH).find((one) => ENGLISH[one]!.trim() === english);
    if (!id) throw new Error(`The app has no message “${english}”.`);
    return messages[id]!.trim();
  };
}

export const sayIn = (language: string) => sayWith(messagesOf(language));

/** Placeholders, and the syntax of a plural. */
const SYNTAX = /(\{\$[^}]*\}|\{\w+, plural,\s*[=\w]+ \{|\}\s*[=\w]+ \{(?![$\w]+[,}])|\{\w+\})/;
const ACCENTED: Messages = { a: 'ä', e: 'ë', i: 'ï', o: 'ö', u: 'ü', y: 'ÿ' };

/** Doubles each vowel, which makes a text about 35% longer, and accents it to tell it from English. */
function lengthened(text: string) {
  const long = (vowel: string) => ACCENTED[vowel.toLowerCase()]!.repeat(2);
  const parts = text.split(SYNTAX);
  return parts.map((part, index) => (index % 2 ? part : part.replace(/[aeiouy]/gi, long))).join('');
}

/** The page gets it in place of Japanese, whose dates and lists have no Latin letters. */
export async function speakLongLanguage(page: Page): Promise<Say> {
  const entries = Object.entries(ENGLISH).map(([id, text]) => [id, lengthened(text)]);
  const translations = Object.fromEntries(entries);
  await page.route('**/locale/ja.json', (route) => route.fulfill({ json: { translations } }));
  await page.goto('./?lang=ja#/settings');
  return sayWith(translations);
}
