/** How each strength of opponent rates a move. The highest rating is played. */
import type { Point } from '@engine/geometry';
import { pointOf } from '../autopilot/cell-table';
import { growthFrom } from '../foods';
import type { Strength } from '../settings';
import type { SnakeSight } from '../state';
import type { Terrain } from '../terrain';
import { optionsOf, type Option, type Survey } from './survey';
import type { Territories, Territory } from './territory';

export type Rating = (survey: Survey, move: Option, territories: Territories) => number;

// Each cost outweighs those below it. The unit is one move on the way to food.
const DEAD_END_COST = 100_000;
const HEAD_ON_COST = 10_000;
const CRAMPED_COST = 2000;
const POISON_COST = 20;
/** What it is worth to hold the whole board, when the rivals hold none. */
const WHOLE_BOARD_WORTH = 40;
/** Within this many moves, it matters which way a rival turns. */
const CLOSE_QUARTERS = 6;

/** The moves between two cells on an empty board. */
function stepsApart({ width, height, edges }: Terrain, a: Point, b: Point): number {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  if (edges === 'solid') return across + down;
  return Math.min(across, width - across) + Math.min(down, height - down);
}

function poisonCost({ food }: Option): number {
  return food?.kind === 'poison' ? POISON_COST : 0;
}

function hungerCost({ settings }: Survey, { toFood }: Territory): number {
  return toFood ?? settings.width + settings.height;
}

/** From 0 where the whole snake fits into a territory, to 1 where none of it does. */
function shortfall({ snake, settings }: Survey, move: Option, { own }: Territory): number {
  const needed = snake.length + snake.toGrow + growthFrom(move.food, settings) + 1;
  return Math.max(0, 1 - own / needed);
}

function deadEndCost(survey: Survey, move: Option, room: Territory): number {
  const lack = shortfall(survey, move, room);
  return lack > 0 ? DEAD_END_COST * (1 + lack) : 0;
}

function headOnCost(survey: Survey, move: Option): number {
  const rivalMoves = survey.rivals.flatMap((rival) => optionsOf(survey, rival));
  return rivalMoves.some(({ cell }) => cell === move.cell) ? HEAD_ON_COST : 0;
}

function dangerCost(survey: Survey, move: Option, room: Territory): number {
  return deadEndCost(survey, move, room) + headOnCost(survey, move) + poisonCost(move);
}

/** Makes for food as the crow flies, and looks one cell ahead. */
const easy: Rating = ({ settings, view }, move) => {
  const head = pointOf(settings, move.cell);
  const distances = view.foods
    .filter(({ kind }) => kind !== 'poison')
    .map(({ at }) => stepsApart(settings, head, at));
  return -Math.min(settings.width + settings.height, ...distances) - poisonCost(move);
};

/** Takes the shortest way to food, and keeps out of dead ends and away from heads. */
const medium: Rating = (survey, move, territories) => {
  const room = territories.after(survey, move, []);
  return -dangerCost(survey, move, room) - hungerCost(survey, room);
};

/** Each move of a rival at close quarters by itself, together with all the moves of the others. */
function replies(survey: Survey): Option[][] {
  const { settings, snake, rivals } = survey;
  const distance = ({ head }: SnakeSight): number => stepsApart(settings, snake.head, head);
  const [nearest] = rivals
    .filter((rival) => distance(rival) <= CLOSE_QUARTERS)
    .sort((a, b) => distance(a) - distance(b));
  const others = rivals.flatMap((rival) => (rival === nearest ? [] : optionsOf(survey, rival)));
  const answers = nearest ? optionsOf(survey, nearest) : [];
  return answers.length > 0 ? answers.map((answer) => [answer, ...others]) : [others];
}

/** Expects the worst reply, races only for food that it can win, and hems its rivals in. */
const hard: Rating = (survey, move, territories) => {
  const outcomes = replies(survey).map((reply) => territories.after(survey, move, reply));
  const worths = outcomes.map(
    (territory) =>
      (WHOLE_BOARD_WORTH * territory.own) / (territory.own + territory.lost) -
      CRAMPED_COST * shortfall(survey, move, territory) -
      hungerCost(survey, territory),
  );
  // Room in spite of the rivals is no dead end, which saves a search.
  const room =
    outcomes.find((territory) => shortfall(survey, move, territory) === 0) ??
    territories.after(survey, move, []);
  return Math.min(...worths) - dangerCost(survey, move, room);
};

export const RATINGS: Readonly<Record<Strength, Rating>> = { easy, medium, hard };
