/** Notices when nobody scores, as when a rival is nearest to the food and never takes it. */
import type { Size } from '@engine/geometry';
import type { SnakeView } from '../core/state';

/** How often a snake could go from corner to corner before patience runs out. */
const CROSSINGS = 2;

export class Patience {
  private readonly limit: number;
  private points = 0;
  private waited = 0;

  constructor({ width, height }: Size) {
    this.limit = CROSSINGS * (width + height);
  }

  get hasRunOut(): boolean {
    return this.waited > this.limit;
  }

  /** Takes the view of each tick in turn. */
  watch({ snakes }: SnakeView): void {
    const points = snakes.reduce((sum, { score }) => sum + score, 0);
    this.waited = points === this.points ? this.waited + 1 : 0;
    this.points = points;
  }
}
