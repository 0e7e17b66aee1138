/** Works out how a score file from another program was written. */
import {
  BLANK_RECORD_BYTES,
  cutRecordIn,
  decodeRecords,
  OWN_LAYOUT,
  sameRecords,
  utf16Layout,
  type Layout,
  type RecordRun,
} from './codec';
import {
  hasNoControlInNames,
  isAnotherKindOfFile,
  isLikelyName,
  isMostlyBlank,
  isPlausible,
  isTopTen,
  paddingIn,
} from './evidence';

export interface Reading extends RecordRun {
  /** How the file was taken to be written, in words for the player. */
  readonly label: string;
}

/** What a file turned out to be. Readings are in order of preference, and differ in their records. */
export type FileContent =
  | { readonly kind: 'empty' }
  | { readonly kind: 'foreign' }
  | { readonly kind: 'cutInFirstRecord' }
  | { readonly kind: 'whole' | 'damaged'; readonly readings: readonly Reading[] };

/** A way to read a file. Of its layouts, the first that reads the most bytes is used. */
interface Way {
  readonly label: string;
  readonly layouts: readonly Layout[];
}

const LONG_RUN_BYTES = 64 * 1024;

const OWN_LABEL = $localize`Snake Arcade’s own format`;

const WAYS: readonly Way[] = [
  { label: OWN_LABEL, layouts: [OWN_LAYOUT] },
  { label: $localize`One byte per character`, layouts: oneByteLayouts('big-endian') },
  { label: $localize`UTF-16, little-endian`, layouts: [utf16Layout('little-endian')] },
  {
    label: $localize`One byte per character, little-endian points`,
    layouts: oneByteLayouts('little-endian'),
  },
];

/** Reads any bytes at all, in time proportional to their number. */
export async function readScoreFile(bytes: Uint8Array): Promise<FileContent> {
  if (bytes.length === 0) return { kind: 'empty' };
  const runs: Reading[] = [];
  for (const way of WAYS) runs.push(withoutPadding(await plausibleRun(bytes, way)));
  const readings = runs.filter(({ records }) => !isMostlyBlank(records));
  const whole = readings.filter(({ end }) => end === bytes.length);
  if (whole.length > 0) return { kind: 'whole', readings: distinct(whole) };

  // Without its points, a record with a Latin name in the app's format is also text in UTF-16.
  if (bytes[1] === 0 && isCutInFirstRecord(bytes, OWN_LAYOUT)) return { kind: 'cutInFirstRecord' };
  // The checks below are lenient, so first rule out texts and pictures, which could pass by chance.
  if (isAnotherKindOfFile(bytes)) return { kind: 'foreign' };
  const own = decodeRecords(bytes);
  if (own.end === bytes.length && isOwnFile(own)) {
    return { kind: 'whole', readings: [{ label: OWN_LABEL, ...own }] };
  }
  const damaged = longest(readings.filter(holdsAName));
  if (damaged.length > 0) return { kind: 'damaged', readings: distinct(damaged) };
  const isCut = WAYS.some(({ layouts }) =>
    layouts.some((layout) => isCutInFirstRecord(bytes, layout)),
  );
  return { kind: isCut ? 'cutInFirstRecord' : 'foreign' };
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

function withoutPadding({ label, records, end }: Reading): Reading {
  const padding = paddingIn(records);
  const kept = records.slice(0, records.length - padding);
  return { label, records: kept, end: end - padding * BLANK_RECORD_BYTES };
}

function isOwnFile({ records }: RecordRun): boolean {
  if (isMostlyBlank(records) || paddingIn(records) > 0) return false;
  return isTopTen(records) || hasNoControlInNames(records);
}

function holdsAName({ records }: Reading): boolean {
  return records.some(({ name }) => isLikelyName(name));
}

function isCutInFirstRecord(bytes: Uint8Array, layout: Layout): boolean {
  const cut = cutRecordIn(bytes, layout);
  return !!cut && isLikelyName(cut.nameSoFar, cut.nameLength);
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
