/** Works out how a score file from another program was written. */
import { decodeText } from '@app/shared/files/decode-text';
import {
  decodeRecords,
  OWN_LAYOUT,
  sameRecords,
  utf16Layout,
  type Layout,
  type RecordRun,
  type ScoreRecord,
} from './codec';

export interface Reading extends RecordRun {
  /** How the file was taken to be written, in words for the player. */
  readonly label: string;
}

/** What a file turned out to be. Readings are in order of preference, and differ in their records. */
export type FileContent =
  | { readonly kind: 'empty' }
  | { readonly kind: 'foreign' }
  | { readonly kind: 'whole' | 'damaged'; readonly readings: readonly Reading[] };

/** A way to read a file. Of its layouts, the first that reads the most bytes is used. */
interface Way {
  readonly label: string;
  readonly layouts: readonly Layout[];
}

const LONG_RUN_BYTES = 64 * 1024;
const PLAUSIBLE_POINTS = 2 ** 24;
const CONTROL = /\p{Cc}/u;
const CONTROL_BUT_SPACING = /[^\P{Cc}\t\n\r]/u;
const HALF_CHARACTER = /\p{Cs}/u;
/** How PNG, JPEG, GIF, WebP, PDF and ZIP files start. */
const SIGNATURES = ['\x89PNG', '\xff\xd8\xff', 'GIF8', 'RIFF', '%PDF', 'PK\x03\x04'];

const OWN_LABEL = 'Snake Arcade’s own format';

const WAYS: readonly Way[] = [
  { label: OWN_LABEL, layouts: [OWN_LAYOUT] },
  { label: 'One byte per character', layouts: oneByteLayouts('big-endian') },
  { label: 'UTF-16, little-endian', layouts: [utf16Layout('little-endian')] },
  {
    label: 'One byte per character, little-endian points',
    layouts: oneByteLayouts('little-endian'),
  },
];

/** Reads any bytes at all, in time proportional to their number. */
export async function readScoreFile(bytes: Uint8Array): Promise<FileContent> {
  if (bytes.length === 0) return { kind: 'empty' };
  const readings: Reading[] = [];
  for (const way of WAYS) readings.push(await plausibleRun(bytes, way));
  const whole = readings.filter(({ end }) => end === bytes.length);
  if (whole.length > 0) return { kind: 'whole', readings: distinct(whole) };

  // The checks below are lenient, so first rule out texts and pictures, which could pass by chance.
  if (isAnotherKindOfFile(bytes)) return { kind: 'foreign' };
  const own = decodeRecords(bytes);
  if (own.end === bytes.length) return { kind: 'whole', readings: [{ label: OWN_LABEL, ...own }] };
  const damaged = longest(readings.filter(holdsAName));
  return damaged.length > 0
    ? { kind: 'damaged', readings: distinct(damaged) }
    : { kind: 'foreign' };
}

async function plausibleRun(bytes: Uint8Array, { label, layouts }: Way): Promise<Reading> {
  let best: RecordRun = { records: [], end: 0 };
  for (const layout of layouts) {
    const run = decodeRecords(bytes, layout, isPlausible);
    if (run.end > LONG_RUN_BYTES) await letPageRespond();
    if (run.end > best.end) best = run;
    if (run.end === bytes.length) break;
  }
  return { label, ...best };
}

function letPageRespond(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

function oneByteLayouts(order: 'big-endian' | 'little-endian'): Layout[] {
  return ['utf-8', 'windows-1250'].map((encoding) => {
    const decoder = new TextDecoder(encoding, { fatal: true });
    const decodeName = (bytes: Uint8Array): string | undefined => {
      // Calling the decoder for each of 100,000 plain names would stall the page.
      if (bytes.every((byte) => byte < 0x80)) return latin1(bytes);
      try {
        return decoder.decode(bytes);
      } catch {
        return undefined;
      }
    };
    return { bytesPerUnit: 1, littleEndian: order === 'little-endian', decodeName };
  });
}

function latin1(bytes: Uint8Array): string {
  return bytes.reduce((text, byte) => text + String.fromCharCode(byte), '');
}

function isPlausible({ name, points }: ScoreRecord): boolean {
  return points < PLAUSIBLE_POINTS && !CONTROL.test(name);
}

function holdsAName({ records }: Reading): boolean {
  return records.some(({ name }) => name !== '' && !HALF_CHARACTER.test(name));
}

function isAnotherKindOfFile(bytes: Uint8Array): boolean {
  if (SIGNATURES.some((start) => latin1(bytes.subarray(0, start.length)) === start)) return true;
  const text = decodeText(bytes);
  return text !== undefined && isMostlyAscii(text) && !CONTROL_BUT_SPACING.test(text);
}

/** A score file decoded as UTF-16 can look like clean text, but comes out as CJK characters. */
function isMostlyAscii(text: string): boolean {
  return text.replace(/[^ -~]+/g, '').length * 2 > text.length;
}

function longest(readings: readonly Reading[]): Reading[] {
  const furthest = Math.max(...readings.map(({ end }) => end));
  return readings.filter(({ end }) => end === furthest);
}

function distinct(readings: readonly Reading[]): Reading[] {
  return readings.filter(
    (reading, index) =>
      !readings.slice(0, index).some((earlier) => sameRecords(earlier.records, reading.records)),
  );
}
