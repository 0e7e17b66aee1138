/**
 * Keeps a lead where heads can share a meal. The eater of a food is badly placed for the next one,
 * but two that share it set off from one cell, and then the one behind cannot catch up.
 */
import type { Forecast } from '../core/forecast';
import type { Move } from '../core/rules';
import { movesApart } from '../core/terrain';
import { harmCost } from './costs';
import { runnersIn } from './foes';

/** The leads, in moves, that it gives up. A detour is always an even number of moves. */
const LEADS_TO_GIVE = [2, 4];

/** Rates a move by how well it lets the only rival draw level, or is null where that does not pay. */
export function covering(forecast: Forecast, move: Move): number | null {
  const { rules, snake, goals, rivals } = forecast;
  const [[goal], [rival]] = [goals, runnersIn(forecast)];
  if (!goal || !rival || goals.length + rivals.length > 2 || snake.score <= rival.score)
    return null;
  const theirs = movesApart(rules.terrain, rival.head, goal.at);
  if (!LEADS_TO_GIVE.includes(theirs - movesApart(rules.terrain, snake.head, goal.at))) return null;
  const own = 1 + movesApart(rules.terrain, move.to, goal.at);
  return -Math.abs(theirs - own) - harmCost(forecast, move);
}
