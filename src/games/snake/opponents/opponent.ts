/** A computer opponent: at every tick it rates the moves that are open, and plays the best. */
import type { Pilot } from '@engine/game';
import { itemAt } from '@engine/lists';
import { steer } from '../autopilot/sight';
import type { SnakeSettings, Strength } from '../settings';
import type { SnakeTypes, SnakeView, Turn } from '../state';
import { RATINGS } from './strengths';
import { optionsOf, surveyFor } from './survey';
import { Territories } from './territory';

export class Opponent implements Pilot<SnakeTypes> {
  private readonly territories: Territories;

  constructor(
    private readonly settings: SnakeSettings,
    private readonly player: number,
    private readonly strength: Strength,
  ) {
    this.territories = new Territories(settings);
  }

  decide(view: SnakeView): Turn[] {
    const snake = itemAt(view.snakes, this.player);
    if (snake.crash) return [];
    const survey = surveyFor(this.settings, view, this.player);
    const rate = RATINGS[this.strength];
    const [best] = optionsOf(survey, snake)
      .map((move) => ({ move, rating: rate(survey, move, this.territories) }))
      .sort((a, b) => b.rating - a.rating);
    return best ? steer(this.player, snake, best.move.direction) : [];
  }
}
