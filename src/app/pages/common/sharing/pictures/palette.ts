/** Chooses the colours of a GIF's frame. */
import { applyPalette, quantize, type Palette } from 'gifenc/dist/gifenc.esm.js';

/** One of a palette's 256 places is left for the pixels that have not changed. */
const MAX_COLOURS = 255;
/** A ground that came out a shade different in each frame would show streaks where a snake has been. */
const EXACT_COLOURS = 127;

export interface Paletted {
  readonly colours: Palette;
  /** The place of each pixel's colour. */
  readonly indexes: Uint8Array;
}

function commonest(pixels: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, EXACT_COLOURS).map(([pixel]) => pixel);
}

function channelsOf(pixel: number): number[] {
  return [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];
}

/** The commonest colours stay exact, and the others share the places that are left. */
export function paletted(pixels: Uint32Array): Paletted {
  const exact = commonest(pixels);
  const places = new Map(exact.map((pixel, place) => [pixel, place]));
  const rare = new Uint8Array(pixels.filter((pixel) => !places.has(pixel)).buffer);
  const blended = rare.length > 0 ? quantize(rare, MAX_COLOURS - exact.length) : [];
  const colours = [...exact.map(channelsOf), ...blended];
  const nearest = applyPalette(rare, colours);
  let taken = 0;
  const indexes = Uint8Array.from(pixels, (pixel) => places.get(pixel) ?? nearest[taken++] ?? 0);
  return { colours, indexes };
}
