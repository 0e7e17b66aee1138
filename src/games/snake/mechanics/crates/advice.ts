/** Tells a computer player where to push from, and which crates to leave alone. */
import { samePoint, type Point } from '@engine/geometry';
import type { Forecast, Goal } from '../../core/forecast';
import { obstacleAhead, planMove } from '../../core/moves';
import { usefulPushes, type Push } from './routes';
import { yardOf } from './things';

/** A push counts for more than a move, since it may take some moves to get round the crate for it. */
const MOVES_PER_PUSH = 2;

/** The crate itself if the head can push it on now, and otherwise the cells to push it from. */
function goalsFor(
  { view, rules, snake, leavingTails }: Forecast,
  crate: Point,
  pushes: readonly Push[],
): Goal[] {
  const fewest = Math.min(...pushes.map(({ pushesLeft }) => pushesLeft));
  const best = pushes.filter(({ pushesLeft }) => pushesLeft === fewest);
  const beyond = MOVES_PER_PUSH * fewest + 1;
  const isLinedUp = best.some(
    ({ from, direction }) =>
      samePoint(from, snake.head) &&
      !obstacleAhead(view, rules, planMove(view, rules, snake, direction), leavingTails),
  );
  return isLinedUp
    ? [{ at: crate, beyond }]
    : best.map(({ from }) => ({ at: from, beyond: beyond + 1 }));
}

export function adviseOnCrates(forecast: Forecast): Forecast {
  const { view, rules, snake } = forecast;
  const yard = yardOf(view);
  if (yard.crates.length === 0) return forecast;
  const pushesOf = usefulPushes(view.board, rules, yard, [snake.head]);
  const goals = yard.crates.flatMap((crate) => goalsFor(forecast, crate, pushesOf(crate)));
  // Otherwise a push the wrong way would look like a short cut to the far side.
  const dangers = yard.crates
    .filter((crate) => !goals.some(({ at }) => samePoint(at, crate)))
    .map((at) => ({ at, firstMove: 1, lastMove: 1 }));
  return {
    ...forecast,
    goals: [...forecast.goals, ...goals],
    dangers: [...forecast.dangers, ...dangers],
  };
}
