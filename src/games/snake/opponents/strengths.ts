/** How each strength of opponent rates a move. The highest rating is played. */
import { samePoint } from '@engine/geometry';
import type { Strength } from '../core/settings';
import { movesApart } from '../core/terrain';
import { ambushIn } from './ambush';
import {
  dangerCost,
  DEAD_END_COST,
  farthest,
  groundWorth,
  harmCost,
  hungerCost,
  shortfall,
  type Rating,
} from './costs';
import { covering, strayCost } from './covering';
import { foesIn, replies, runnersIn } from './foes';
import { onPoints } from './on-points';

/** What it is worth to hold the whole board, when the rivals hold none. */
const WHOLE_BOARD_WORTH = 40;

/** Greedy: makes for food as the crow flies, and looks one cell ahead. */
const easy: Rating = (forecast, move) => {
  const { terrain } = forecast.rules;
  const distances = forecast.goals.map(
    ({ at, beyond = 0 }) => movesApart(terrain, move.to, at) + beyond,
  );
  const isDeadly = forecast.dangers.some(
    ({ at, firstMove }) => firstMove <= 1 && samePoint(at, move.to),
  );
  const danger = harmCost(forecast, move) + (isDeadly ? DEAD_END_COST : 0);
  return -Math.min(farthest(forecast), ...distances) - danger;
};

/** Takes the shortest way to food, and keeps out of dead ends and away from heads. */
const medium: Rating = (forecast, move, territories) => {
  const room = territories.after(forecast, move, []);
  return -dangerCost(forecast, move, room) - hungerCost(forecast, room);
};

/** Leaves a food that a rival is nearer to, and gets into place for the next. */
const racing: Rating = (forecast, move, territories) => {
  const { terrain } = forecast.rules;
  const { snake, goals } = forecast;
  const runners = runnersIn(forecast);
  // Heads that share a meal go on side by side for ever, which suits only the one that is ahead.
  const winnable = goals.filter(({ at }) =>
    runners.every(({ head, score }) => {
      const lead = movesApart(terrain, head, at) - movesApart(terrain, snake.head, at);
      return lead > 0 || (lead === 0 && snake.score > score);
    }),
  );
  return winnable.length > 0
    ? medium({ ...forecast, goals: winnable }, move, territories)
    : easy({ ...forecast, goals: ambushIn(forecast) }, move, territories);
};

/** Minimax, one move deep: races only for food that it can win, and hems its rivals in. */
const hard: Rating = (forecast, move, territories) => {
  if (forecast.isRace) {
    const pace = covering(forecast, move) ?? racing(forecast, move, territories);
    return pace - strayCost(forecast, move);
  }
  if (forecast.isOnPoints && foesIn(forecast).length > 0)
    return onPoints(forecast, move, territories);
  const outcomes = replies(forecast).map((reply) => territories.after(forecast, move, reply));
  const worths = outcomes.map(
    (territory) =>
      groundWorth(forecast, move, territory, WHOLE_BOARD_WORTH) - hungerCost(forecast, territory),
  );
  // If the snake fits despite some reply, the move is no dead end and needs no further search.
  const room =
    outcomes.find((territory) => shortfall(forecast, move, territory) === 0) ??
    territories.after(forecast, move, []);
  return Math.min(...worths) - dangerCost(forecast, move, room);
};

export const RATINGS: Readonly<Record<Strength, Rating>> = { easy, medium, hard };
