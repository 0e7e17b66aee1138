/** The snakes that an opponent plays against, and what they may do next. */
import { openMoves, type Forecast } from '../core/forecast';
import type { Move } from '../core/rules';
import type { SnakeSight } from '../core/state';
import { movesApart } from '../core/terrain';

/** Within this many moves, it matters which way a rival turns. */
const CLOSE_QUARTERS = 6;

/** There is nothing to be won from a player's own twin. */
export function foesIn({ snake, rivals }: Forecast): SnakeSight[] {
  return rivals.filter(({ owner }) => owner !== snake.owner);
}

/** The foes that are on their way somewhere. */
export function runnersIn(forecast: Forecast): SnakeSight[] {
  return foesIn(forecast).filter(({ stopped }) => !stopped);
}

/**
 * The replies to weigh: one for each move of the nearest rival, if it is at close quarters. Every
 * other rival is taken to make all of its moves at once.
 */
export function replies(forecast: Forecast): Move[][] {
  const { rules, snake } = forecast;
  const rivals = foesIn(forecast);
  const distance = ({ head }: SnakeSight): number => movesApart(rules.terrain, snake.head, head);
  const [nearest] = rivals
    .filter((rival) => distance(rival) <= CLOSE_QUARTERS)
    .sort((a, b) => distance(a) - distance(b));
  const others = rivals.flatMap((rival) => (rival === nearest ? [] : openMoves(forecast, rival)));
  const answers = nearest ? openMoves(forecast, nearest) : [];
  return answers.length > 0 ? answers.map((answer) => [answer, ...others]) : [others];
}
