/** What can be wrong with a move, in one unit for every strength of opponent. */
import { samePoint } from '@engine/geometry';
import { edibleOf, growthFrom } from '../core/foods';
import { openMoves, type Forecast } from '../core/forecast';
import { endTogether } from '../core/moves';
import type { Move } from '../core/rules';
import { foesIn } from './foes';
import type { Territories, Territory } from './territory';

export type Rating = (forecast: Forecast, move: Move, territories: Territories) => number;

// Each cost outweighs those below it. The unit is one move on the way to food.
export const DEAD_END_COST = 100_000;
const HEAD_ON_COST = 10_000;
const COSTLY_MOVE_COST = 5000;
const CRAMPED_COST = 2000;
const HARM_COST = 20;

/** A rating below this tells of a danger, and not just of a long way to food. */
export const WORRYING = -CRAMPED_COST / 4;

export function harmCost({ rules, unwanted = [] }: Forecast, move: Move): number {
  const { food, ahead, isCostly } = move;
  if (isCostly) return COSTLY_MOVE_COST;
  const isHarmful = !!food && !!edibleOf(rules, food).isHarmful;
  return isHarmful || unwanted.some((cell) => samePoint(cell, ahead)) ? HARM_COST : 0;
}

/** The distance that counts for a goal that is out of reach. */
export function farthest({ rules: { terrain }, goals }: Forecast): number {
  return terrain.width + terrain.height + Math.max(0, ...goals.map(({ beyond = 0 }) => beyond));
}

export function hungerCost(forecast: Forecast, { toFood }: Territory): number {
  return toFood ?? farthest(forecast);
}

/** From 0 where the whole snake fits into a territory, to 1 where none of it does. */
export function shortfall({ snake, rules }: Forecast, move: Move, { own }: Territory): number {
  const needed = snake.length + snake.toGrow + growthFrom(rules, move.food) + 1;
  return Math.max(0, 1 - own / needed);
}

/** What a territory is worth, apart from its food. `boardWorth` is for holding the whole board. */
export function groundWorth(
  forecast: Forecast,
  move: Move,
  territory: Territory,
  boardWorth: number,
): number {
  const { own, lost } = territory;
  return (
    (boardWorth * own) / Math.max(1, own + lost) -
    CRAMPED_COST * shortfall(forecast, move, territory)
  );
}

export function deadEndCost(forecast: Forecast, move: Move, room: Territory): number {
  const lack = shortfall(forecast, move, room);
  return lack > 0 ? DEAD_END_COST * (1 + lack) : 0;
}

export function headOnCost(forecast: Forecast, move: Move): number {
  if (move.passesHeads) return 0;
  const rivalMoves = foesIn(forecast).flatMap((rival) => openMoves(forecast, rival));
  return rivalMoves.some((other) => endTogether(move, other)) ? HEAD_ON_COST : 0;
}

export function dangerCost(forecast: Forecast, move: Move, room: Territory): number {
  return deadEndCost(forecast, move, room) + headOnCost(forecast, move) + harmCost(forecast, move);
}
