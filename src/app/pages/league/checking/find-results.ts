/** Finds the result links and replay files in any text, such as a whole chat export. */
import { MAX_CODE_LENGTH } from '@engine/replay/codec/envelope';

/** A result as it arrived, unchecked. */
export interface SentResult {
  /** The text from its code on. */
  readonly text: string;
  /** Empty if it carries none. */
  readonly name: string;
  /** That the link ends too soon, so the name may be only a part of one. */
  readonly isNameCut: boolean;
  /** The line on which it starts, counted from 1. */
  readonly line: number;
  /** The file that it is in, unless it was pasted. */
  readonly file?: string;
}

/** Mail and chat programs may break a line anywhere, and start the next with quote marks. */
const WRAP = String.raw`[\s>\p{Cf}]*`;
const loosely = (word: string): string => Array.from(word, (sign) => `[${sign}]`).join(WRAP);
const LINK_START = ['watch?run=', 'race?run='].map(loosely).join('|');
const START = new RegExp(
  `${LINK_START}|(?<file>${loosely('SnakeArcadereplay')}(?=${WRAP}\\d\\.))`,
  'gu',
);

const LINE_BREAK = /[\r\n][\s>]*|[\u200b\u00ad]/g;
const NAME_IN_LINK = /^[\w.\s>-]*&from=([^&]{1,1000})&end/;
const CUT_NAME = /^[\w.\s>-]*&from=([^&\s]{1,100})/;
const NAME_IN_FILE = /^[\w.\s>-]*?[\r\n][ >]*From: ([^\r\n]*)/;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Undoes what a saved mail, a link scanner, HTML or JSON does to a link. It keeps every line break. */
function unescaped(text: string): string {
  const isQuotedPrintable = /^Content-Transfer-Encoding: quoted-printable|run=3D\d/im.test(text);
  const plain = isQuotedPrintable ? text.replace(/=(?=\r?\n)/g, '').replaceAll('=3D', '=') : text;
  return plain
    .replace(/(?:watch|race)%3Frun%3D[\w.%-]+/gi, decoded)
    .replace(/(?:&|\\u0026)(?:amp;)*/g, '&')
    .replace(/\\u003d/gi, '=')
    .replace(/(?:\\[rn]|<br ?\/?>|<wbr>|&gt;)+/g, '\u200b');
}

function nameIn(text: string, isFile: boolean): Pick<SentResult, 'name' | 'isNameCut'> {
  if (isFile) return { name: NAME_IN_FILE.exec(text)?.[1]?.trim() ?? '', isNameCut: false };
  const whole = NAME_IN_LINK.exec(text.replace(LINE_BREAK, ''))?.[1];
  const name = whole ?? CUT_NAME.exec(text)?.[1] ?? '';
  return { name: decoded(name.replaceAll('+', ' ')).trim(), isNameCut: !!name && !whole };
}

export function findResults(received: string, file?: string): SentResult[] {
  const all = unescaped(received);
  const starts = [...all.matchAll(START)];
  let [line, counted] = [1, 0];
  return starts.map((start, index) => {
    line += all.slice(counted, start.index).split('\n').length - 1;
    counted = start.index;
    const from = start.index + start[0].length;
    const text = all.slice(
      from,
      Math.min(starts[index + 1]?.index ?? Infinity, from + MAX_CODE_LENGTH),
    );
    return { text, ...nameIn(text, !!start.groups?.['file']), line, file };
  });
}
