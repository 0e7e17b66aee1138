/**
 * The bytes of a score file: for each record the name's length in one byte, the name, and the
 * points in four. The app writes names in UTF-16, and both names and points big-endian.
 */

export interface ScoreRecord {
  readonly name: string;
  readonly points: number;
}

/** One way of encoding a record's name and points. */
export interface Layout {
  readonly bytesPerUnit: number;
  readonly littleEndian: boolean;
  /** Undefined if the bytes are not a name in this layout. */
  decodeName(bytes: Uint8Array): string | undefined;
}

/** The whole records from the start of some bytes, and the offset at which they end. */
export interface RecordRun {
  readonly records: readonly ScoreRecord[];
  readonly end: number;
}

/** What is left of a record that is cut off. */
export interface CutRecord {
  readonly nameLength: number;
  readonly nameSoFar: string;
}

export const MAX_NAME_UNITS = 255;
export const MAX_POINTS = 2 ** 31 - 1;

const LENGTH_BYTES = 1;
const UTF16_BYTES = 2;
const POINTS_BYTES = 4;
const FIRST_HALF_AT_END = /[\ud800-\udbff]$/;

export const BLANK_RECORD_BYTES = LENGTH_BYTES + POINTS_BYTES;

/** UTF-16 unit by unit, as Java has it. `TextDecoder` would alter half a surrogate pair. */
export function utf16Layout(order: 'big-endian' | 'little-endian'): Layout {
  const littleEndian = order === 'little-endian';
  const [high, low] = littleEndian ? [1, 0] : [0, 1];
  return {
    bytesPerUnit: UTF16_BYTES,
    littleEndian,
    decodeName: (bytes) => {
      let name = '';
      for (let at = 0; at < bytes.length; at += UTF16_BYTES) {
        name += String.fromCharCode(((bytes[at + high] ?? 0) << 8) | (bytes[at + low] ?? 0));
      }
      return name;
    },
  };
}

export const OWN_LAYOUT = utf16Layout('big-endian');

/** The records in the app's own format, in the order given. */
export function encodeRecords(records: readonly ScoreRecord[]): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(records.flatMap((record) => [...encodeRecord(record)]));
}

function encodeRecord({ name, points }: ScoreRecord): Uint8Array {
  const pointsAt = LENGTH_BYTES + name.length * UTF16_BYTES;
  const view = new DataView(new ArrayBuffer(pointsAt + POINTS_BYTES));
  view.setUint8(0, name.length);
  for (let unit = 0; unit < name.length; unit++) {
    view.setUint16(LENGTH_BYTES + unit * UTF16_BYTES, name.charCodeAt(unit));
  }
  view.setInt32(pointsAt, points);
  return new Uint8Array(view.buffer);
}

/** Reads up to the first record that is cut off, has negative points or is not accepted. */
export function decodeRecords(
  bytes: Uint8Array,
  layout: Layout = OWN_LAYOUT,
  accepts: (record: ScoreRecord) => boolean = () => true,
): RecordRun {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const records: ScoreRecord[] = [];
  let end = 0;
  while (end < bytes.length) {
    const nameAt = end + LENGTH_BYTES;
    const pointsAt = nameAt + view.getUint8(end) * layout.bytesPerUnit;
    if (pointsAt + POINTS_BYTES > bytes.length) break;
    const name = nameAt === pointsAt ? '' : layout.decodeName(bytes.subarray(nameAt, pointsAt));
    const points = view.getInt32(pointsAt, layout.littleEndian);
    if (name === undefined || points < 0 || !accepts({ name, points })) break;
    records.push({ name, points });
    end = pointsAt + POINTS_BYTES;
  }
  return { records, end };
}

/** The first record, if the bytes end inside it. */
export function cutRecordIn(bytes: Uint8Array, layout: Layout): CutRecord | undefined {
  const nameLength = bytes[0] ?? 0;
  const pointsAt = LENGTH_BYTES + nameLength * layout.bytesPerUnit;
  if (bytes.length >= pointsAt + POINTS_BYTES) return undefined;
  const present = bytes.subarray(LENGTH_BYTES, pointsAt);
  const wholeUnits = present.subarray(0, present.length - (present.length % layout.bytesPerUnit));
  const nameSoFar = layout.decodeName(wholeUnits)?.replace(FIRST_HALF_AT_END, '');
  return nameSoFar === undefined ? undefined : { nameLength, nameSoFar };
}

export function sameRecord(a: ScoreRecord, b: ScoreRecord | undefined): boolean {
  return a.name === b?.name && a.points === b.points;
}

export function sameRecords(a: readonly ScoreRecord[], b: readonly ScoreRecord[]): boolean {
  return a.length === b.length && a.every((record, index) => sameRecord(record, b[index]));
}
