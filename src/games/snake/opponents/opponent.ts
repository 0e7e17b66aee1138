/** A computer opponent: at every tick it rates the moves that the rules leave open, and plays the best. */
import type { Pilot } from '@engine/game';
import { forecastFor, inputsToGo, openMoves } from '../core/forecast';
import type { Rules } from '../core/rules';
import type { Strength } from '../core/settings';
import type { SnakeSight, SnakeTypes, SnakeView, Turn } from '../core/state';
import type { Rating } from './costs';
import { holdingOn } from './on-points';
import { Patience } from './patience';
import { bestKey } from './several-snakes';
import { RATINGS } from './strengths';
import { Territories } from './territory';

export class Opponent implements Pilot<SnakeTypes> {
  private readonly territories: Territories;
  private readonly patience: Patience;

  constructor(
    private readonly rules: Rules,
    private readonly player: number,
    private readonly strength: Strength,
  ) {
    this.territories = new Territories(rules.terrain);
    this.patience = new Patience(rules.terrain);
  }

  decide(view: SnakeView): Turn[] {
    const own = view.snakes.filter(({ owner }) => owner === this.player);
    const [snake] = own;
    if (!snake || snake.crash) return [];
    this.patience.watch(view);
    if (own.length > 1) return this.steerTogether(view, own);
    const forecast = forecastFor(view, this.rules, snake);
    const retries = this.strength === 'hard' ? holdingOn(forecast) : [];
    const [best] = [...retries, ...openMoves(forecast, snake)]
      .map((move) => ({ move, rating: this.rate(forecast, move, this.territories) }))
      .sort((a, b) => b.rating - a.rating);
    if (!best) return [];
    const { direction } = best.move;
    return forecast.needsKey
      ? [{ type: 'turn', player: this.player, direction }]
      : inputsToGo(snake, direction);
  }

  /** `hard` leaves a food to a rival that is nearer, but not for ever: `medium` goes and gets it. */
  private get rate(): Rating {
    return RATINGS[this.strength === 'hard' && this.patience.hasRunOut ? 'medium' : this.strength];
  }

  private steerTogether(view: SnakeView, snakes: readonly SnakeSight[]): Turn[] {
    const forecasts = snakes.map((snake) => forecastFor(view, this.rules, snake));
    const direction = bestKey(forecasts, (forecast, move) =>
      this.rate(forecast, move, this.territories),
    );
    return direction ? [{ type: 'turn', player: this.player, direction }] : [];
  }
}
