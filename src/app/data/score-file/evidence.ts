/**
 * The format has no header, so most bytes can be read as some records. These tests tell scores from
 * chance: five zero bytes are a record too, and so is almost any text when it is taken for UTF-16.
 */
import { decodeText } from '@app/shared/files/decode-text';
import type { ScoreRecord } from './codec';

/** The places on a top ten, which some programs fill with blank records. */
const PLACES = 10;
const PLAUSIBLE_POINTS = 2 ** 24;
/** As long as a name that is typed here. */
const USUAL_NAME_LENGTH = 20;

const CONTROL = /\p{Cc}/u;
const CONTROL_BUT_SPACING = /[^\P{Cc}\t\n\r]/u;
/** Control characters, halves of characters, and private or unassigned code points. */
const UNTYPABLE = /[\p{Cc}\p{Cs}\p{Co}\p{Cn}]/u;
/** Seven in ten random UTF-16 units are Chinese or Korean, and nearly all that ASCII text gives. */
const NOT_ALPHABETIC = /[^\0-\u0e7f\p{Extended_Pictographic}]/gu;
/** How PNG, JPEG, GIF, WebP, PDF and ZIP files start. */
const SIGNATURES = ['\x89PNG', '\xff\xd8\xff', 'GIF8', 'RIFF', '%PDF', 'PK\x03\x04'];

export function isPlausible({ name, points }: ScoreRecord): boolean {
  return points < PLAUSIBLE_POINTS && !CONTROL.test(name);
}

/** What five zero bytes are read as. */
export function isBlank({ name, points }: ScoreRecord): boolean {
  return name === '' && points === 0;
}

/** How many of the last records are the zeros that a crash or a fixed file size leaves behind. */
export function paddingIn(records: readonly ScoreRecord[]): number {
  const blanks = records.length - 1 - records.findLastIndex((record) => !isBlank(record));
  return blanks > PLACES ? blanks : 0;
}

/** Whether the records are the empty stretches of some other file, with little or nothing between. */
export function isMostlyBlank(records: readonly ScoreRecord[]): boolean {
  const blanks = records.filter(isBlank).length;
  return blanks === records.length || blanks > Math.max(PLACES, records.length / 2);
}

/** Whether the app could have exported the records, whatever names imports have given it. */
export function isTopTen(records: readonly ScoreRecord[]): boolean {
  const isBestFirst = records.every(({ points }, at) => points >= (records[at + 1]?.points ?? 0));
  return records.length <= PLACES && isBestFirst;
}

export function hasNoControlInNames(records: readonly ScoreRecord[]): boolean {
  return !records.some(({ name }) => CONTROL.test(name));
}

/** Whether a name of `length` units that starts so was more likely typed than made by chance. */
export function isLikelyName(start: string, length = start.length): boolean {
  if (length === 0 || UNTYPABLE.test(start)) return false;
  return length <= USUAL_NAME_LENGTH || start.replace(NOT_ALPHABETIC, '').length * 2 > start.length;
}

export function isAnotherKindOfFile(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (SIGNATURES.some((signature) => start.startsWith(signature))) return true;
  const text = decodeText(bytes);
  return text !== undefined && isMostlyAscii(text) && !CONTROL_BUT_SPACING.test(text);
}

/** A score file decoded as UTF-16 can look like clean text, but comes out as CJK characters. */
function isMostlyAscii(text: string): boolean {
  return text.replace(/[^ -~\t\n\r]+/g, '').length * 2 > text.length;
}
