/** A computer opponent: at every tick it rates the moves that the rules leave open, and plays the best. */
import type { Pilot } from '@engine/game';
import { forecastFor, inputsToGo, openMoves } from '../core/forecast';
import type { Rules } from '../core/rules';
import type { Strength } from '../core/settings';
import type { SnakeSight, SnakeTypes, SnakeView, Turn } from '../core/state';
import { bestKey } from './several-snakes';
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
    const own = view.snakes.filter(({ owner }) => owner === this.player);
    const [snake] = own;
    if (!snake || snake.crash) return [];
    if (own.length > 1) return this.steerTogether(view, own);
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

  private steerTogether(view: SnakeView, snakes: readonly SnakeSight[]): Turn[] {
    const forecasts = snakes.map((snake) => forecastFor(view, this.rules, snake));
    const direction = bestKey(forecasts, (forecast, move) =>
      RATINGS[this.strength](forecast, move, this.territories),
    );
    return direction ? [{ type: 'turn', player: this.player, direction }] : [];
  }
}
