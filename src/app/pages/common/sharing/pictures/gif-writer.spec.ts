import { layOutCard } from './card-layout';
import { GifWriter, MAX_GIF_BYTES, worstFrameBytes } from './gif-writer';

describe('writing a GIF', () => {
  const SIZE = { width: 96, height: 96 };

  /** Nothing packs worse than noise in as many colours as a palette has. */
  function noise(): ArrayBuffer {
    const picks = crypto.getRandomValues(new Uint8Array(SIZE.width * SIZE.height));
    return Uint32Array.from(
      picks,
      (pick) => 0xff000000 | ((pick & 7) << 5) | ((pick & 56) << 10) | ((pick & 192) << 16),
    ).buffer;
  }

  async function written(frames: ArrayBuffer[], maxBytes?: number) {
    const writer = new GifWriter(maxBytes);
    const files = frames.map((pixels, index) =>
      writer.add({ ...SIZE, pixels, delayMs: 50, index, count: frames.length }),
    );
    const data = await files.at(-1)!.arrayBuffer();
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const count = decoder.tracks.selectedTrack!.frameCount;
    const { image } = await decoder.decode({ frameIndex: count - 1 });
    const ms = (image.timestamp + image.duration!) / 1000;
    image.close();
    return { bytes: data.byteLength, count, ms };
  }

  it('keeps every frame while there is room, changed or not', async () => {
    const same = noise();
    expect(await written([noise(), same, same, noise()])).toEqual(
      jasmine.objectContaining({ count: 4, ms: 200 }),
    );
  });

  it('leaves frames out to stay within its limit, and keeps their time', async () => {
    const limit = 6 * worstFrameBytes(SIZE);
    const { bytes, count, ms } = await written(Array.from({ length: 30 }, noise), limit);
    expect(bytes).toBeLessThanOrEqual(limit);
    expect(count).toBeGreaterThan(2);
    expect(count).toBeLessThan(30);
    expect(ms).toBe(1500);
  });

  it('needs no more for a frame than it sets aside', async () => {
    expect((await written([noise()])).bytes).toBeLessThan(worstFrameBytes(SIZE));
  });

  it('has most of its room left after setting aside two frames of the largest board', () => {
    const largest = layOutCard(540, { width: 64, height: 64 }, true);
    expect(largest.unit).toBe(7);
    expect(2 * worstFrameBytes(largest)).toBeLessThan(MAX_GIF_BYTES / 4);
  });
});
