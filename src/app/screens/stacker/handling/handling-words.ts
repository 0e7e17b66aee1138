/** Puts handling into the units that players of falling-block games compare: milliseconds and frames. */
import { TICK_MS } from '@games/stacker/gravity';
import type { Handling } from '@games/stacker/handling';

const INSTANT = 'Instant';

/** "167 ms, 10 frames". A frame is a tick. */
export function framesInWords(frames: number): string {
  if (frames === 0) return INSTANT;
  const ms = Math.round(frames * TICK_MS);
  return frames === 1 ? `${ms} ms, 1 frame` : `${ms} ms, ${frames} frames`;
}

export function softDropInWords(factor: Handling['softDrop']): string {
  return factor === 'instant' ? INSTANT : `${factor}× gravity`;
}
