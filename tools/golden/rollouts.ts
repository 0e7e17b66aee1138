/** Plays any game passably, by trying random plans ahead and following the best one for a while. */
import type { Game, GameTypes } from '@engine/game';
import { range } from '@engine/lists';
import { drawBelow, drawFrom, stream } from '@engine/random';

/** The inputs of each of the next steps. */
type Plan<T extends GameTypes> = (readonly T['input'][])[];

export interface Player<T extends GameTypes> {
  decide(state: T['state']): readonly T['input'][];
  /** Mostly nothing, and now and then any move at all. */
  randomMove(): readonly T['input'][];
}

export interface Style<T extends GameTypes> {
  /** What it may do in one step. */
  readonly moves: Plan<T>;
  /** The mean number of steps between moves. */
  readonly gap: number;
  /** How many steps it looks ahead, and how many of them it takes before it looks again. */
  readonly horizon: number;
  readonly stride: number;
  readonly tries: number;
  /** How good a state is, where the score says too little. */
  readonly worth?: (state: T['state']) => number;
}

const LOSS = -1e9;

export class Rollouts<T extends GameTypes> implements Player<T> {
  private random = stream(1);
  private plan: Plan<T> = [];

  constructor(
    private readonly game: Game<T>,
    private readonly style: Style<T>,
  ) {}

  decide(state: T['state']): readonly T['input'][] {
    if (this.plan.length === 0) {
      const plans = range(this.style.tries).map(() => this.randomPlan());
      const rated = plans.map((plan) => ({ plan, worth: this.worthOf(state, plan) }));
      const best = rated.reduce((a, b) => (b.worth > a.worth ? b : a));
      this.plan = best.plan.slice(0, this.style.stride);
    }
    return this.plan.shift() ?? [];
  }

  randomMove(): readonly T['input'][] {
    const [wait, next] = drawBelow(this.random, this.style.gap);
    const [move, after] = drawFrom(next, this.style.moves);
    this.random = after;
    return wait === 0 ? move : [];
  }

  private randomPlan(): Plan<T> {
    return range(this.style.horizon).map(() => this.randomMove());
  }

  private worthOf(start: T['state'], plan: Plan<T>): number {
    const { game, style } = this;
    let [state, points] = [start, 0];
    for (const [step, inputs] of plan.entries()) {
      state = game.step(state, inputs).state;
      const { scores, outcome } = game.status(state);
      if (outcome) return LOSS + step;
      // Summed over the steps, so that points sooner are worth more.
      points += scores.reduce((sum, score) => sum + score);
    }
    return style.worth?.(state) ?? points;
  }
}
