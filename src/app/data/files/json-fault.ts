/**
 * Finds where a text stops being JSON. `JSON.parse` says so only in words, which differ from browser
 * to browser, and Safari's name no place.
 */

export type JsonFault =
  | { readonly kind: 'cutOff' }
  /** Both count from 1, as editors do. */
  | { readonly kind: 'broken'; readonly line: number; readonly column: number };

type Expected = 'value' | 'firstItem' | 'key' | 'firstKey' | 'colon' | 'separator';

const STRING = String.raw`"[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*`;
const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?`;
const TOKEN = String.raw`[ \t\r\n]*(${STRING}"|${NUMBER}|true|false|null|[{}[\]:,])`;
/** What a cut leaves of the last token. A download that broke off may be filled up with zeros. */
const CUT_TOKEN = new RegExp(
  String.raw`^(?:${STRING}(?:\\u?[\da-fA-F]{0,3})?|[-+.eE]{0,2}|tr?u?|fa?l?s?|nu?l?)[\s\0]*$`,
);
const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '[': ']' };

/** The first fault. For a text that has none, it names the end. */
export function findJsonFault(text: string): JsonFault {
  const { end, isComplete } = validStart(text);
  const rest = text.slice(end).replace(/^[ \t\r\n]+/, '');
  if (!isComplete && CUT_TOKEN.test(rest)) return { kind: 'cutOff' };
  const lines = text.slice(0, text.length - rest.length).split(/\r\n?|\n/);
  return { kind: 'broken', line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Where the last token that fits the grammar ends, and whether a whole value ends there. */
function validStart(text: string): { end: number; isComplete: boolean } {
  const closers: string[] = [];
  let expected: Expected = 'value';
  let end = 0;
  for (const [spaced, token = ''] of text.matchAll(new RegExp(TOKEN, 'gy'))) {
    const next = after(token, expected, closers.at(-1));
    if (!next) break;
    const closer = CLOSERS[token];
    if (closer) closers.push(closer);
    else if (token === closers.at(-1)) closers.pop();
    expected = next;
    end += spaced.length;
  }
  return { end, isComplete: expected === 'separator' && closers.length === 0 };
}

/** What may follow a token, or undefined if it is out of place. */
function after(token: string, expected: Expected, closer?: string): Expected | undefined {
  const mayClose = expected === 'separator' || expected === 'firstItem' || expected === 'firstKey';
  if (token === closer) return mayClose ? 'separator' : undefined;
  switch (expected) {
    case 'firstKey':
    case 'key':
      return token.startsWith('"') ? 'colon' : undefined;
    case 'colon':
      return token === ':' ? 'value' : undefined;
    case 'separator':
      if (token !== ',' || !closer) return undefined;
      return closer === '}' ? 'key' : 'value';
    case 'firstItem':
    case 'value':
      if (token === '{') return 'firstKey';
      if (token === '[') return 'firstItem';
      return '}]:,'.includes(token) ? undefined : 'separator';
  }
}
