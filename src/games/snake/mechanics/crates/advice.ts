/** Tells a computer player where to push from, and what to keep out of on its way there. */
import { samePoint, type Point } from '@engine/geometry';
import { NEVER, type Forecast, type Goal } from '../../core/forecast';
import { obstacleAhead, planMove } from '../../core/moves';
import { usefulPushes, type Push } from './routes';
import { yardOf } from './things';

/** A push counts for more than a move, since it may take some moves to get round the crate for it. */
const MOVES_PER_PUSH = 2;

interface Plan {
  readonly goals: readonly Goal[];
  readonly unwanted: readonly Point[];
}

function planFor(forecast: Forecast, crate: Point, pushes: readonly Push[]): Plan {
  const { view, rules, snake, leavingTails } = forecast;
  const fewest = Math.min(...pushes.map(({ pushesLeft }) => pushesLeft));
  const best = pushes.filter(({ pushesLeft }) => pushesLeft === fewest);
  const beyond = MOVES_PER_PUSH * fewest + 1;
  const isLinedUp = best.some(
    ({ from, direction }) =>
      samePoint(from, snake.head) &&
      !obstacleAhead(view, rules, planMove(view, rules, snake, direction), leavingTails),
  );
  if (isLinedUp) return { goals: [{ at: crate, beyond }], unwanted: [] };
  // A push the wrong way would look like a short cut, and a body in the crate's path would block it.
  const path = best.map(({ direction }) => rules.terrain.neighbour(crate, direction));
  return {
    goals: best.map(({ from }) => ({ at: from, beyond: beyond + 1 })),
    unwanted: [crate, ...path],
  };
}

export function adviseOnCrates(forecast: Forecast): Forecast {
  const { view, rules, snake, unwanted: others = [] } = forecast;
  const yard = yardOf(view);
  if (yard.crates.length === 0) return forecast;
  const pushesOf = usefulPushes(view.board, rules, yard, [snake.head]);
  const plans = yard.crates.map((crate) => planFor(forecast, crate, pushesOf(crate)));
  const goals = [...forecast.goals, ...plans.flatMap((plan) => plan.goals)];
  const unwanted = plans
    .flatMap((plan) => plan.unwanted)
    .filter((cell) => !goals.some(({ at }) => samePoint(at, cell)));
  // As dangers, they keep the routes that it plans off them too.
  const later = unwanted.map((at) => ({ at, firstMove: 2, lastMove: NEVER }));
  return {
    ...forecast,
    goals,
    unwanted: [...others, ...unwanted],
    dangers: [...forecast.dangers, ...later],
  };
}
