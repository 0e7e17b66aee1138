/** Packs and unpacks bytes with deflate, giving up as soon as too many have come out. */
import { ReplayError } from '../replay-problem';
import { MAX_UNPACKED_BYTES, tooLarge } from './envelope';

const METHOD = 'deflate-raw';
/** A browser unpacks each piece whole, and deflate can swell it a thousandfold. */
const PIECE_BYTES = 1024;

/** A stored block of no bytes that is not the last: its header, its length, and that inverted. */
const EMPTY_BLOCK = [0x00, 0x00, 0x00, 0xff, 0xff];

type Bytes = Uint8Array<ArrayBuffer>;

function inPieces(bytes: Bytes): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller): void {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, (offset += PIECE_BYTES)));
    },
  });
}

async function drain(stream: ReadableStream<Uint8Array>, limit: number): Promise<Bytes> {
  const reader = stream.getReader();
  const pieces: Uint8Array[] = [];
  let size = 0;
  for (;;) {
    const { value } = await reader.read().catch(() => {
      throw new ReplayError({ code: 'badCompression' });
    });
    if (!value) return joined(pieces);
    pieces.push(value);
    size += value.length;
    if (size > limit) {
      reader.cancel().catch(() => undefined);
      throw tooLarge();
    }
  }
}

export function joined(pieces: readonly ArrayLike<number>[]): Bytes {
  const bytes = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

export function pack(bytes: Bytes): Promise<Bytes> {
  return drain(inPieces(bytes).pipeThrough(new CompressionStream(METHOD)), Infinity);
}

/** Five bytes longer, and unpacks to the same. Browsers refuse padding after the last block. */
export function padded(packed: Bytes): Bytes {
  return joined([EMPTY_BLOCK, packed]);
}

export function unpack(bytes: Bytes): Promise<Bytes> {
  return drain(inPieces(bytes).pipeThrough(new DecompressionStream(METHOD)), MAX_UNPACKED_BYTES);
}
