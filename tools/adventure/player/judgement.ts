/** Ranks a player's moves as a careful person would: a safe, plain way to the next goal comes first. */
import { samePoint, type Direction } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { numberOf, read } from '@games/snake/core/cell-table';
import {
  forecastFor,
  NEVER,
  openMoves,
  type Forecast,
  type Goal,
} from '@games/snake/core/forecast';
import type { Move, Rules } from '@games/snake/core/rules';
import type { FoodKind, SnakeState } from '@games/snake/core/state';
import { movesApart } from '@games/snake/core/terrain';
import { levelIn } from '@games/snake/level/model/level-settings';
import { RATINGS } from '@games/snake/opponents/strengths';
import { Territories } from '@games/snake/opponents/territory';
import { groundOf, RISK_EFFORT, Routes, TURN_EFFORT, type Ground } from './routes';
import { fusesIn, isFinish, wishesIn } from './wishes';

/** What makes one playing of a level differ from another. */
export interface Taste {
  /** What it gathers besides what it needs to win. */
  readonly collects: readonly FoodKind[];
  /** By cell, the moves by which a goal there seems farther than it is. */
  readonly aversions: readonly number[];
}

/** What the last moves have left a player with. */
export interface Mood {
  readonly hasJustTurned: boolean;
  /** Set while a new food has not been noticed yet. */
  readonly isAimless: boolean;
}

const DOUBLE_TURN_EFFORT = 2;
/** A rival's head may turn before the player can react, so it is given this many cells of room. */
const ELBOW_ROOM = 5;

/** What a move risks if a key is a tick out, or a rival turns. */
function riskOf({ view, rules, opensAt, dangers, rivals }: Forecast, move: Move): number {
  const { terrain } = rules;
  const beyond = terrain.neighbour(move.to, move.direction);
  const mustTurn =
    cellAt(view.board, beyond) === undefined || read(opensAt, numberOf(terrain, beyond)) > 2;
  const isWarned = dangers.some(({ at, firstMove }) => firstMove <= 3 && samePoint(at, move.to));
  const crowding = rivals
    .filter(({ owner }) => owner !== move.snake.owner)
    .map(({ head }) => Math.max(0, ELBOW_ROOM - movesApart(terrain, head, move.to)));
  return Number(mustTurn && !move.forced) + 2 * Number(isWarned) + Math.max(0, ...crowding);
}

function turningEffort({ snake, direction }: Move, { hasJustTurned }: Mood): number {
  if (direction === snake.direction) return 0;
  return TURN_EFFORT + (hasJustTurned ? DOUBLE_TURN_EFFORT : 0);
}

/** It serves every game of one level. */
export class Judgement {
  private readonly rules: Rules;
  private readonly territories: Territories;
  private readonly routes = new Routes();

  constructor(rules: Rules) {
    // The states that it is given hold only what the player knows.
    this.rules = { ...rules, perceive: (view) => view };
    this.territories = new Territories(rules.terrain);
  }

  /** The first player's open moves, from the best to the worst. */
  rank(state: SnakeState, taste: Taste, mood: Mood): Direction[] {
    const view = this.rules.view(state);
    const snake = itemAt(view.snakes, 0);
    if (snake.forced) return [snake.forced];
    const forecast = forecastFor(view, this.rules, snake);
    const moves = openMoves(forecast, snake);
    const efforts = mood.isAimless ? [] : this.effortsAfter(moves, state, forecast, taste);
    // With no goals, an opponent's rating tells only of dead ends and of ground to be won.
    const rate = levelIn(state.settings).goal.kind === 'outlast' ? RATINGS.hard : RATINGS.medium;
    const costOf = (move: Move, index: number): number =>
      (efforts[index] ?? 0) +
      turningEffort(move, mood) +
      riskOf(forecast, move) * (RISK_EFFORT - 1) -
      (isFinish(state, move.to) ? 0 : rate({ ...forecast, goals: [] }, move, this.territories));
    return moves
      .map((move, index) => ({ move, cost: costOf(move, index) }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ move }) => move.direction);
  }

  /** For each move, the effort that is then left to the handiest goal. Empty if none is in reach. */
  private effortsAfter(
    moves: readonly Move[],
    state: SnakeState,
    forecast: Forecast,
    taste: Taste,
  ): number[] {
    const { goals, shunned } = wishesIn(state, forecast, taste.collects);
    const hasTwin = state.snakes.some(({ isMirrored }) => isMirrored);
    const ground = groundOf(forecast, shunned, hasTwin);
    const toward = (places: readonly Goal[]): number[] | null =>
      this.effortsToward(places, moves, ground, taste, hasTwin);
    return toward(goals) ?? toward(fusesIn(forecast)) ?? [];
  }

  private effortsToward(
    goals: readonly Goal[],
    moves: readonly Move[],
    ground: Ground,
    { aversions }: Taste,
    hasTwin: boolean,
  ): number[] | null {
    const { terrain } = this.rules;
    const routes = goals.flatMap(({ at, beyond = 0 }) => {
      const cell = numberOf(terrain, at);
      // The twin gets to a cell when the snake gets to its mirror image.
      return (hasTwin ? [cell, ground.barred.length - 1 - cell] : [cell]).map((goal) => ({
        route: this.routes.to(ground, goal),
        extra: beyond + itemAt(aversions, goal),
      }));
    });
    const efforts = moves.map(({ to, direction }) =>
      Math.min(
        ...routes.map(({ route, extra }) => route(numberOf(terrain, to), direction) + extra),
      ),
    );
    const least = Math.min(...efforts);
    // A move that leads nowhere is still better than one into a dead end.
    return least < NEVER
      ? efforts.map((left) => Math.min(left - least, ground.barred.length))
      : null;
  }
}
