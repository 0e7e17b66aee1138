/** Chooses a key for a player who steers several snakes with it. */
import { DIRECTIONS, type Direction } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { waysToGo, type Forecast } from '../core/forecast';
import { obstacleAhead, obstacleOf, planMove } from '../core/moves';
import type { Move } from '../core/rules';
import { headingOf } from '../core/snake';
import { wayFor } from '../tick-stages/steer';
import { harmCost, WORRYING } from './costs';

type MoveRating = (forecast: Forecast, move: Move) => number;

/** Worse than any move that a snake survives. */
const CRASH_RATING = -10_000_000;

function takes({ view, rules, snake }: Forecast, key: Direction): boolean {
  return waysToGo(view, rules, snake).includes(wayFor(snake, key));
}

/** A snake that does not take the key goes on as it was. */
function moveOn(forecast: Forecast, key: Direction): Move {
  const { view, rules, snake } = forecast;
  const way = takes(forecast, key) ? wayFor(snake, key) : (snake.forced ?? headingOf(snake));
  return planMove(view, rules, snake, way);
}

/** The best placed snake goes for the food. Of the others, only their troubles count. */
function rateKey(forecasts: readonly Forecast[], key: Direction, rate: MoveRating): number {
  const moves = forecasts.map((forecast) => moveOn(forecast, key));
  const rated = forecasts.map((forecast, index) => {
    const { view, rules, leavingTails } = forecast;
    const move = itemAt(moves, index);
    const hits =
      obstacleAhead(view, rules, move, leavingTails) ??
      obstacleOf(view, rules, move, moves) === 'headOn';
    const rating = hits ? CRASH_RATING : rate(forecast, move);
    return { rating, trouble: rating < WORRYING ? rating : -harmCost(forecast, move) };
  });
  const [best, ...others] = rated.sort((a, b) => b.rating - a.rating);
  return others.reduce((sum, { trouble }) => sum + trouble, best?.rating ?? 0);
}

/** `forecasts` has one for each snake. Straight on comes first, and null means that none can be steered. */
export function bestKey(forecasts: readonly Forecast[], rate: MoveRating): Direction | null {
  const free = forecasts.filter(({ snake }) => !snake.resting);
  const straight = free.map(({ snake }) => wayFor(snake, headingOf(snake)));
  const [best] = [...new Set([...straight, ...DIRECTIONS])]
    .filter((key) => free.some((forecast) => takes(forecast, key)))
    .map((key) => ({ key, rating: rateKey(free, key, rate) }))
    .sort((a, b) => b.rating - a.rating);
  return best?.key ?? null;
}
