/** What a screen reader hears of a split. */
import { icu } from '@app/shared/formatting/icu';
import type { Split } from './splits';

function against(gapMs: number): string {
  const seconds = Math.abs(gapMs) / 1000;
  if (gapMs === 0) return $localize`Level with your best.`;
  return gapMs < 0
    ? icu($localize`{seconds, plural, one {# second ahead.} other {# seconds ahead.}}`, { seconds })
    : icu($localize`{seconds, plural, one {# second behind.} other {# seconds behind.}}`, {
        seconds,
      });
}

export function gapSentence({ gapMs, isBestSegment }: Split): string {
  const sentences = [
    gapMs !== undefined && against(gapMs),
    isBestSegment && $localize`A best segment.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
