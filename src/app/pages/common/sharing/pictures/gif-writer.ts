/**
 * Writes a GIF that cannot outgrow its limit. Room for the first frame and the last is set aside at
 * their worst. The others share the rest, and one that would overdraw its share is left out.
 */
import type { Size } from '@engine/geometry';
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { paletted } from './palette';

export const MAX_GIF_BYTES = 8_000_000;

const LEAVE_IN_PLACE = 1;

export interface GifFrame extends Size {
  /** Opaque RGBA. */
  readonly pixels: ArrayBuffer;
  readonly delayMs: number;
  /** Its place among `count` frames, from 0. */
  readonly index: number;
  readonly count: number;
}

/** LZW takes at most 12 bits a pixel. The rest covers its resets, the blocks, the palette and the headers. */
export function worstFrameBytes({ width, height }: Size): number {
  return Math.ceil(width * height * 1.52) + 1024;
}

/** Only the pixels that differ from `shown` are given colours, so each frame has a palette to itself. */
function encoded(
  frame: GifFrame,
  shown: Uint32Array | null,
  delay: number,
): Uint8Array<ArrayBuffer> {
  const pixels = new Uint32Array(frame.pixels);
  const isNew = (pixel: number, at: number): boolean => pixel !== shown?.[at];
  const { colours, indexes: changedIndexes } = paletted(pixels.filter(isNew));
  const clear = colours.length;
  const indexes = new Uint8Array(pixels.length).fill(clear);
  let taken = 0;
  pixels.forEach((pixel, at) => {
    if (isNew(pixel, at)) indexes[at] = changedIndexes[taken++] ?? clear;
  });
  const encoder = GIFEncoder({ auto: false });
  if (!shown) encoder.writeHeader();
  encoder.writeFrame(indexes, frame.width, frame.height, {
    palette: [...colours, [0, 0, 0]],
    first: !shown,
    delay,
    transparent: !!shown,
    transparentIndex: clear,
    dispose: LEAVE_IN_PLACE,
  });
  if (frame.index === frame.count - 1) encoder.finish();
  return encoder.bytes();
}

export class GifWriter {
  private readonly parts: Uint8Array<ArrayBuffer>[] = [];
  private shown: Uint32Array | null = null;
  private spentBytes = 0;
  /** The time of the frames that were left out, which goes to the next one. */
  private owedMs = 0;

  constructor(private readonly maxBytes = MAX_GIF_BYTES) {}

  /** Takes the frames in order, and gives the file with the last. */
  add(frame: GifFrame): Blob | null {
    const { index, count, delayMs } = frame;
    const sharedBytes = this.maxBytes - 2 * worstFrameBytes(frame);
    if (sharedBytes < 0) throw new RangeError('The frames are too large for the limit');
    const isLast = index === count - 1;
    const part = encoded(frame, this.shown, this.owedMs + delayMs);
    const cost = index === 0 || isLast ? 0 : part.length;
    if (this.spentBytes + cost > (sharedBytes * index) / count) {
      this.owedMs += delayMs;
      return null;
    }
    this.parts.push(part);
    this.shown = new Uint32Array(frame.pixels);
    this.spentBytes += cost;
    this.owedMs = 0;
    return isLast ? new Blob(this.parts, { type: 'image/gif' }) : null;
  }
}
