/**
 * Finds a code's data in the text that mail or a chat has made of it. The stated length says where
 * the data ends, and the checksum whether it was found, so no list of possible additions is needed.
 */
import { ReplayError, type ReplayProblem } from '../replay-problem';
import { checksumAfter } from './checksum';

/** What a code says about its data. */
export interface Stated {
  readonly length: number;
  readonly checksum: string;
}

/** Line breaks, mail's quote marks, and the invisible characters at which a page may wrap. */
export const WRAPPING = /[\s>\p{Cf}]+/gu;

const NOT_BASE64URL = /[^\w-]+/g;
/** Markdown and chat apps take these for punctuation at the end of a link, and leave them out. */
const DROPPED_AT_END = ['_', '-'];
const MAX_DROPPED = 8;
const DROPPED_ENDINGS = endingsUpTo(MAX_DROPPED);
const PARAMETERS = /[?&#][\w-]+=/;
const WORD = /^[^\w-]*\p{L}[\p{Ll}'’]*[^\w-]*$/u;

export function hasFragileEnd(text: string): boolean {
  return DROPPED_AT_END.some((character) => text.endsWith(character));
}

/** The data at the start of a text. Throws a `ReplayError` if it was cut off or altered. */
export function dataIn(text: string, stated: Stated): string {
  const data = verifiedData(text.replace(NOT_BASE64URL, ''), stated);
  if (data === undefined) throw new ReplayError(diagnose(text, stated));
  return data;
}

/** Tries the characters as they are, and then with each ending that may have been dropped. */
function verifiedData(characters: string, { length, checksum }: Stated): string | undefined {
  const body = characters.slice(0, Math.max(0, length - MAX_DROPPED));
  const end = characters.slice(body.length, length);
  const checksumWith = checksumAfter(body);
  const found = DROPPED_ENDINGS.map(
    (dropped) => end.slice(0, length - body.length - dropped.length) + dropped,
  ).find((mended) => body.length + mended.length === length && checksumWith(mended) === checksum);
  return found === undefined ? undefined : body + found;
}

/** Every run of droppable characters up to a length, the shortest first. */
function endingsUpTo(length: number): string[] {
  if (length === 0) return [''];
  const shorter = endingsUpTo(length - 1);
  return ['', ...shorter.flatMap((ending) => DROPPED_AT_END.map((last) => ending + last))];
}

/** Data that fails its checksum is cut off if it is too short without the words that follow it. */
function diagnose(text: string, { length }: Stated): ReplayProblem {
  const data = withoutWords(text.split(PARAMETERS, 1)[0] ?? '', length);
  const found = leadingData(data).length;
  const reachesEnd = /[\w-]/.test(data.slice(Math.max(0, length - 1)));
  return reachesEnd ? { code: 'badChecksum' } : { code: 'cutOff', found, expected: length };
}

/** Joins the lines up to the first word. A short last line can look like one, so its gap decides. */
function withoutWords(text: string, length: number): string {
  const gaps = text.match(WRAPPING) ?? [];
  const [first = '', ...lines] = text.split(WRAPPING);
  let data = first;
  for (const [index, line] of lines.entries()) {
    const gap = gaps[index];
    const completesData = gap !== ' ' && data.length + leadingData(line).length === length;
    if (WORD.test(line) && gap !== gaps[index - 1] && !completesData) break;
    data += line;
  }
  return data;
}

function leadingData(text: string): string {
  return text.split(NOT_BASE64URL, 1)[0] ?? '';
}
