/** Seeded random numbers, drawn one after another. */
import { drawBelow, stream, type Random } from '@engine/random';

const GRAIN = 2 ** 24;

export class Dice {
  private random: Random;

  constructor(seed: number) {
    this.random = stream(seed);
  }

  /** Evenly spread, and never exactly at either end. */
  between(min: number, max: number): number {
    const [drawn, next] = drawBelow(this.random, GRAIN);
    this.random = next;
    return min + ((max - min) * (drawn + 0.5)) / GRAIN;
  }

  /** A logistic error round 0. It is a bell curve with more large slips than the normal one. */
  error(standardDeviation: number): number {
    const share = this.between(0, 1);
    return ((standardDeviation * Math.sqrt(3)) / Math.PI) * Math.log(share / (1 - share));
  }
}
