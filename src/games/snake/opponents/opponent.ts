/** A computer opponent: at every tick it rates the moves that the rules leave open, and plays the best. */
import type { Pilot } from '@engine/game';
import { forecastFor, inputsToGo, openMoves } from '../core/forecast';
import type { Rules } from '../core/rules';
import type { Strength } from '../core/settings';
import type { SnakeTypes, SnakeView, Turn } from '../core/state';
import { RATINGS } from './strengths';
import { Territories } from './territory';

export class Opponent implements Pilot<SnakeTypes> {
  private readonly territories: Territories;

  constructor(
    private readonly rules: Rules,
    private readonly player: number,
    private readonly strength: Strength,
  ) {
    this.territories = new Territories(rules.terrain);
  }

  decide(view: SnakeView): Turn[] {
    const snake = view.snakes.find(({ owner }) => owner === this.player);
    if (!snake || snake.crash) return [];
    const forecast = forecastFor(view, this.rules, snake);
    const rate = RATINGS[this.strength];
    const [best] = openMoves(forecast, snake)
      .map((move) => ({ move, rating: rate(forecast, move, this.territories) }))
      .sort((a, b) => b.rating - a.rating);
    if (!best) return [];
    const { direction } = best.move;
    return forecast.needsKey
      ? [{ type: 'turn', player: this.player, direction }]
      : inputsToGo(snake, direction);
  }
}
