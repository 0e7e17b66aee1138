/** Lays scores out as a plot, in per cent of its width and height. */
import { range } from '@engine/lists';

const MAX_BANDS = 4;
const ROUND_STEPS = [1, 2, 5, 10];

export interface Dot {
  readonly x: number;
  readonly y: number;
  readonly score: number;
  /** Whether it was higher than every score before it. */
  readonly isRecord: boolean;
}

export interface Plot {
  readonly dots: readonly Dot[];
  /** The lines across, from 0 up to the first that no score is above. */
  readonly levels: readonly { readonly y: number; readonly score: number }[];
}

function roundStep(highest: number): number {
  const rough = Math.max(1, highest / MAX_BANDS);
  const decade = 10 ** Math.floor(Math.log10(rough));
  return decade * (ROUND_STEPS.find((step) => step * decade >= rough) ?? 1);
}

/** Scores are spaced evenly. On a time axis, an evening's games would all overlap. */
export function plotOf(scores: readonly number[]): Plot {
  const highest = Math.max(1, ...scores);
  const step = roundStep(highest);
  const bands = Math.ceil(highest / step);
  const yOf = (score: number): number => 100 - (100 * score) / (bands * step);
  return {
    dots: scores.map((score, index) => ({
      x: (100 * (index + 0.5)) / scores.length,
      y: yOf(score),
      score,
      isRecord: score > Math.max(0, ...scores.slice(0, index)),
    })),
    levels: range(bands + 1).map((band) => ({ y: yOf(band * step), score: band * step })),
  };
}
