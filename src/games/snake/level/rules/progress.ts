/** What a level counts as it is played, for its goal and its stars. */
import { itemAt, range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import type { Action } from '../../core/rules';
import { snakeCount } from '../../core/settings';
import { scoresOf } from '../../core/snake';
import type { SnakeEvent, SnakeState } from '../../core/state';
import { mealsNeeded } from '../model/contents';
import { levelIn } from '../model/level-settings';
import { cellsOf, SYMBOLS } from '../model/symbols';

/** Apart from the meals, these are the first player's. An undone move is taken off again. */
interface Counts {
  /** Ordinary foods, by player. */
  readonly meals: readonly number[];
  readonly mealsNeeded: number;
  /** Steps that the player chose, which leaves out those of a slide. */
  readonly moves: number;
  readonly turns: number;
  readonly coins: number;
  readonly coinsOnMap: number;
}

export interface LevelProgress extends Counts {
  readonly score: number;
  readonly elapsedMs: number;
  /** The foods that are still to be eaten. In a race, those of the leader. */
  readonly mealsLeft: number;
}

declare module '../../core/state' {
  interface SnakeState {
    readonly counts?: Counts;
  }
  interface SnakeView {
    readonly progress?: LevelProgress;
  }
}

export function countsOf({ counts, settings }: SnakeState): Counts {
  if (counts) return counts;
  const level = levelIn(settings);
  return {
    meals: range(snakeCount(settings)).map(() => 0),
    mealsNeeded: mealsNeeded(level),
    moves: 0,
    turns: 0,
    coins: 0,
    coinsOnMap: cellsOf(level.rows, SYMBOLS.coin).length,
  };
}

/** Only `eat` is a race. Toward the other goals, everybody's meals count together. */
export function mealsLeft(state: SnakeState): number {
  const { meals, mealsNeeded } = countsOf(state);
  const isRace = levelIn(state.settings).goal.kind === 'eat';
  return Math.max(0, mealsNeeded - (isRace ? Math.max(...meals) : state.eaten));
}

export function progressOf(state: SnakeState): LevelProgress {
  const { elapsedMs } = state;
  // A snake that is about to be revived is off the board for a moment.
  const [score = 0] = scoresOf(state);
  return { ...countsOf(state), score, elapsedMs, mealsLeft: mealsLeft(state) };
}

/** It runs before steering, while a snake that is being carried still shows it. */
export const countMove: Action = (state) => {
  const counts = countsOf(state);
  const { forced, resting, turns, direction } = itemAt(state.snakes, 0);
  if (forced ?? resting) return quietly({ ...state, counts });
  const isTurn = direction !== null && (turns[0] ?? direction) !== direction;
  const counted = { ...counts, moves: counts.moves + 1, turns: counts.turns + Number(isTurn) };
  return quietly({ ...state, counts: counted });
};

function timesBy(player: number, name: string, events: readonly SnakeEvent[]): number {
  return events.filter(
    (event) => event.name === name && 'player' in event && event.player === player,
  ).length;
}

export const countMeals: Action = (state, _rules, earlier) => {
  const counts = countsOf(state);
  const meals = counts.meals.map((soFar, player) => soFar + timesBy(player, 'foodEaten', earlier));
  const coins = counts.coins + timesBy(0, 'bonusEaten', earlier);
  return quietly({ ...state, counts: { ...counts, meals, coins } });
};
