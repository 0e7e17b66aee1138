/** How each strength of opponent rates a move. The highest rating is played. */
import { samePoint } from '@engine/geometry';
import { edibleOf, growthFrom } from '../core/foods';
import { openMoves, type Forecast, type Goal } from '../core/forecast';
import { endTogether } from '../core/moves';
import type { Move } from '../core/rules';
import type { Strength } from '../core/settings';
import type { SnakeSight } from '../core/state';
import { movesApart } from '../core/terrain';
import { ambushFor } from './ambush';
import { type Territories, type Territory } from './territory';

export type Rating = (forecast: Forecast, move: Move, territories: Territories) => number;

// Each cost outweighs those below it. The unit is one move on the way to food.
const DEAD_END_COST = 100_000;
const HEAD_ON_COST = 10_000;
const COSTLY_MOVE_COST = 5000;
const CRAMPED_COST = 2000;
const HARM_COST = 20;
/** What it is worth to hold the whole board, when the rivals hold none. */
const WHOLE_BOARD_WORTH = 40;
/** Within this many moves, it matters which way a rival turns. */
const CLOSE_QUARTERS = 6;

/** A rating below this tells of a danger, and not just of a long way to food. */
export const WORRYING = -CRAMPED_COST / 4;

export function harmCost({ rules, unwanted = [] }: Forecast, move: Move): number {
  const { food, ahead, isCostly } = move;
  if (isCostly) return COSTLY_MOVE_COST;
  const isHarmful = !!food && !!edibleOf(rules, food).isHarmful;
  return isHarmful || unwanted.some((cell) => samePoint(cell, ahead)) ? HARM_COST : 0;
}

/** The distance that counts for a goal that is out of reach. */
function farthest({ rules: { terrain }, goals }: Forecast): number {
  return terrain.width + terrain.height + Math.max(0, ...goals.map(({ beyond = 0 }) => beyond));
}

function hungerCost(forecast: Forecast, { toFood }: Territory): number {
  return toFood ?? farthest(forecast);
}

/** From 0 where the whole snake fits into a territory, to 1 where none of it does. */
function shortfall({ snake, rules }: Forecast, move: Move, { own }: Territory): number {
  const needed = snake.length + snake.toGrow + growthFrom(rules, move.food) + 1;
  return Math.max(0, 1 - own / needed);
}

function deadEndCost(forecast: Forecast, move: Move, room: Territory): number {
  const lack = shortfall(forecast, move, room);
  return lack > 0 ? DEAD_END_COST * (1 + lack) : 0;
}

function headOnCost(forecast: Forecast, move: Move): number {
  if (move.passesHeads) return 0;
  const rivalMoves = forecast.rivals
    .filter(({ owner }) => owner !== move.snake.owner)
    .flatMap((rival) => openMoves(forecast, rival));
  return rivalMoves.some((other) => endTogether(move, other)) ? HEAD_ON_COST : 0;
}

function dangerCost(forecast: Forecast, move: Move, room: Territory): number {
  return deadEndCost(forecast, move, room) + headOnCost(forecast, move) + harmCost(forecast, move);
}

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

/**
 * The replies to weigh: one for each move of the nearest rival, if it is at close quarters. Every
 * other rival is taken to make all of its moves at once.
 */
function replies(forecast: Forecast): Move[][] {
  const { rules, snake } = forecast;
  // There is no ground to be won from a player's own twin.
  const rivals = forecast.rivals.filter(({ owner }) => owner !== snake.owner);
  const distance = ({ head }: SnakeSight): number => movesApart(rules.terrain, snake.head, head);
  const [nearest] = rivals
    .filter((rival) => distance(rival) <= CLOSE_QUARTERS)
    .sort((a, b) => distance(a) - distance(b));
  const others = rivals.flatMap((rival) => (rival === nearest ? [] : openMoves(forecast, rival)));
  const answers = nearest ? openMoves(forecast, nearest) : [];
  return answers.length > 0 ? answers.map((answer) => [answer, ...others]) : [others];
}

/** The place to be when the first of the goals is taken, if there is a goal. */
function ambush(
  { rules: { terrain }, snake, goals }: Forecast,
  runners: readonly SnakeSight[],
): Goal[] {
  return goals
    .flatMap(({ at }) => runners.map(({ head }) => ({ at, moves: movesApart(terrain, head, at) })))
    .sort((a, b) => a.moves - b.moves)
    .slice(0, 1)
    .map(({ at, moves }) => ({ at: ambushFor(terrain, snake.head, at, moves) }));
}

/** Leaves a food that a rival is nearer to, and gets into place for the next. */
const racing: Rating = (forecast, move, territories) => {
  const { terrain } = forecast.rules;
  const { snake, rivals, goals } = forecast;
  const runners = rivals.filter(({ owner, stopped }) => owner !== snake.owner && !stopped);
  // Heads that share a meal go on side by side for ever, which suits only the one that is ahead.
  const winnable = goals.filter(({ at }) =>
    runners.every(({ head, score }) => {
      const lead = movesApart(terrain, head, at) - movesApart(terrain, snake.head, at);
      return lead > 0 || (lead === 0 && snake.score > score);
    }),
  );
  return winnable.length > 0
    ? medium({ ...forecast, goals: winnable }, move, territories)
    : easy({ ...forecast, goals: ambush(forecast, runners) }, move, territories);
};

/** Minimax, one move deep: races only for food that it can win, and hems its rivals in. */
const hard: Rating = (forecast, move, territories) => {
  if (forecast.isRace) return racing(forecast, move, territories);
  const outcomes = replies(forecast).map((reply) => territories.after(forecast, move, reply));
  const worths = outcomes.map(
    (territory) =>
      (WHOLE_BOARD_WORTH * territory.own) / Math.max(1, territory.own + territory.lost) -
      CRAMPED_COST * shortfall(forecast, move, territory) -
      hungerCost(forecast, territory),
  );
  // If the snake fits despite some reply, the move is no dead end and needs no further search.
  const room =
    outcomes.find((territory) => shortfall(forecast, move, territory) === 0) ??
    territories.after(forecast, move, []);
  return Math.min(...worths) - dangerCost(forecast, move, room);
};

export const RATINGS: Readonly<Record<Strength, Rating>> = { easy, medium, hard };
