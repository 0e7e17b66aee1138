/** The hard opponent where a crash only stops a snake, so that it needs points as well as room. */
import { openMoves, type Forecast } from '../core/forecast';
import { endTogether, obstacleAhead, planMove } from '../core/moves';
import type { Move } from '../core/rules';
import { movesApart } from '../core/terrain';
import { ambushIn } from './ambush';
import { deadEndCost, farthest, groundWorth, harmCost, headOnCost, type Rating } from './costs';
import { foesIn, replies } from './foes';
import type { Territory } from './territory';

/** What it is worth to hold the whole board. It is little, since food decides the game. */
const WHOLE_BOARD_WORTH = 15;
/** The cost of shutting the last rival in while behind on points, which would only tie. */
const EARLY_END_COST = 200;
/** How long it waits for a rival to give way. It is well short of the standstill that puts it out. */
const HOLD_MS = 500;

/** The move that has just failed, while it is worth another try: another head wanted the same cell. */
export function holdingOn({ view, rules, snake, leavingTails }: Forecast): Move[] {
  const { direction, stoppedMs = Infinity } = snake;
  if (!direction || stoppedMs > HOLD_MS) return [];
  const move = planMove(view, rules, snake, direction);
  return obstacleAhead(view, rules, move, leavingTails) ? [] : [move];
}

/** The points of players who are out count too. */
function isBehind({ view, snake }: Forecast): boolean {
  const pointsOf = (player: number): number =>
    view.snakes.reduce((sum, { owner, score }) => sum + (owner === player ? score : 0), 0);
  return view.snakes.some(({ owner }) => pointsOf(owner) > pointsOf(snake.owner));
}

/** A meeting of heads is harmless, unless the snake has no other way out or has lost time to one already. */
function daresToMeet(forecast: Forecast): boolean {
  return !forecast.snake.stopped && openMoves(forecast, forecast.snake).length > 1;
}

/** The replies that let a move happen. If heads meet, neither moves and nothing is lost. */
function repliesThatMiss(forecast: Forecast, move: Move): Move[][] {
  const missing = replies(forecast)
    .map((reply) => reply.filter((other) => !endTogether(move, other)))
    .filter((reply) => reply.length > 0);
  return missing.length > 0 ? missing : [[]];
}

/** The hunger of a snake that is first to no food. It contests a dead heat, and otherwise lies in wait. */
function hungerWhenBeaten(forecast: Forecast, move: Move, { toFood }: Territory): number {
  const { terrain } = forecast.rules;
  const theirs = foesIn(forecast).flatMap(({ head }) =>
    forecast.goals.map(({ at }) => movesApart(terrain, head, at)),
  );
  if (toFood !== null && toFood <= Math.min(...theirs)) return toFood;
  const [ambush] = ambushIn(forecast);
  return farthest(forecast) + (ambush ? movesApart(terrain, move.to, ambush.at) : 0);
}

function earlyEndCost(forecast: Forecast, outcomes: readonly Territory[]): number {
  const needed = Math.max(...foesIn(forecast).map(({ length }) => length + 1));
  const left = Math.min(...outcomes.map(({ lost }) => lost));
  return EARLY_END_COST * Math.max(0, 1 - left / needed);
}

/** Races for every food, and hems a rival in only when that would win. There must be a rival. */
export const onPoints: Rating = (forecast, move, territories) => {
  const [trails, dares] = [isBehind(forecast), daresToMeet(forecast)];
  const answers = dares ? repliesThatMiss(forecast, move) : replies(forecast);
  const outcomes = answers.map((reply) => territories.after(forecast, move, reply));
  const room = territories.after(forecast, move, []);
  const worths = outcomes.map(
    (territory) =>
      groundWorth(forecast, move, territory, trails ? 0 : WHOLE_BOARD_WORTH) -
      (territory.toFood ?? hungerWhenBeaten(forecast, move, room)),
  );
  return (
    Math.min(...worths) -
    deadEndCost(forecast, move, room) -
    harmCost(forecast, move) -
    (dares ? 0 : headOnCost(forecast, move)) -
    (trails ? earlyEndCost(forecast, outcomes) : 0)
  );
};
