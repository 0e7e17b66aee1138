/** Puts handling into the units that players of falling-block games compare: milliseconds and frames. */
import { icu } from '@app/shared/formatting/icu';
import { TICK_MS } from '@games/stacker/gravity';
import type { Handling } from '@games/stacker/handling';

const INSTANT = $localize`:handling|:Instant`;

/** "167 ms, 10 frames". A frame is a tick. */
export function framesInWords(frames: number): string {
  if (frames === 0) return INSTANT;
  const ms = Math.round(frames * TICK_MS);
  return icu($localize`{ms} ms, {frames, plural, one {# frame} other {# frames}}`, { ms, frames });
}

export function softDropInWords(factor: Handling['softDrop']): string {
  return factor === 'instant' ? INSTANT : $localize`${factor}:factor:× gravity`;
}
