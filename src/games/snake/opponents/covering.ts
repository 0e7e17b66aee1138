/**
 * Keeps a lead where heads can share a meal. The eater of a food is badly placed for the next one,
 * but two that share it set off from one cell, and then the one behind cannot catch up.
 */
import type { Forecast } from '../core/forecast';
import type { Move } from '../core/rules';
import { headingOf } from '../core/snake';
import type { SnakeSight } from '../core/state';
import { movesApart } from '../core/terrain';
import { harmCost } from './costs';
import { runnersIn } from './foes';

/** The leads, in moves, that it gives up. A detour is always an even number of moves. */
const LEADS_TO_GIVE = [2, 4];
/** For each move away from the rival. It only decides between ways that are equally good. */
const STRAY_COST = 0.001;

/** The only rival, if it has fewer points and there is only one food to go for. */
function rivalToCover(forecast: Forecast): SnakeSight | undefined {
  const { snake, goals, rivals } = forecast;
  if (goals.length !== 1 || rivals.length !== 1) return undefined;
  return runnersIn(forecast).find(({ score }) => score < snake.score);
}

/** Rates a move by how well it lets the rival draw level, or is null where that does not pay. */
export function covering(forecast: Forecast, move: Move): number | null {
  const { rules, snake, goals } = forecast;
  const [[goal], rival] = [goals, rivalToCover(forecast)];
  if (!goal || !rival) return null;
  const theirs = movesApart(rules.terrain, rival.head, goal.at);
  if (!LEADS_TO_GIVE.includes(theirs - movesApart(rules.terrain, snake.head, goal.at))) return null;
  const own = 1 + movesApart(rules.terrain, move.to, goal.at);
  return -Math.abs(theirs - own) - harmCost(forecast, move);
}

/** It keeps in step with the rival. Facing another way, it would lose a food that appears behind it. */
export function strayCost(forecast: Forecast, move: Move): number {
  const { terrain } = forecast.rules;
  const rival = rivalToCover(forecast);
  if (!rival) return 0;
  return STRAY_COST * movesApart(terrain, move.to, terrain.neighbour(rival.head, headingOf(rival)));
}
