/** What a screen reader hears of a split. */
import type { Split } from './splits';

function against(gapMs: number): string {
  const seconds = Math.abs(gapMs) / 1000;
  if (gapMs === 0) return 'Level with your best.';
  return gapMs < 0 ? `${seconds} seconds ahead.` : `${seconds} seconds behind.`;
}

export function gapSentence({ gapMs, isBestSegment }: Split): string {
  const sentences = [gapMs !== undefined && against(gapMs), isBestSegment && 'A best segment.'];
  return sentences.filter(Boolean).join(' ');
}
