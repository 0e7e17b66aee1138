/** Proves what a puzzle's file claims: its par, its idea and its solution. */
import { LogWriter } from '@engine/replay/log-writer';
import { Playback } from '@engine/replay/playback';
import { ReplayError } from '@engine/replay/replay-problem';
import type { SnakeState } from '@games/snake/core/state';
import { levelGame } from '@games/snake/level/level-game';
import type { Level, Solution } from '@games/snake/level/model/level';
import { progressOf } from '@games/snake/level/rules/progress';
import { replayOf, solutionOf } from '@games/snake/level/solution';
import { isWon, starsEarned } from '@games/snake/level/stars';
import type { Move } from './moves';
import { PuzzleError } from './puzzle-error';
import type { Puzzle } from './puzzle-file';
import { StateSpace } from './search';

export interface Proof {
  /** The fewest moves that earn every star. */
  readonly par: number;
  /** The states that were searched to find the par. */
  readonly states: number;
  /** All the states that can be reached without the idea. None of them is a win. */
  readonly statesWithoutIdea: number;
  /** A run in par. */
  readonly solution: Solution;
}

function earnsEveryStar(level: Level, state: SnakeState): boolean {
  return starsEarned(level, state.outcome, progressOf(state)).every(Boolean);
}

function solutionFrom(level: Level, run: readonly Move[]): Solution {
  const writer = new LogWriter();
  let ticks = 0;
  for (const { way, ticks: taken } of run) {
    writer.add([{ tick: ticks, input: { type: 'turn', player: 0, direction: way } }]);
    ticks += taken;
  }
  return solutionOf(level, { seed: 0, ticks, log: writer.log });
}

const spelled = (run: readonly Move[]): string => run.map(({ way }) => way).join(' ');

/** Throws a `PuzzleError` unless the tightest `moves` goal is the par, and every win uses the idea. */
export function prove({ level, idea, statedPar }: Puzzle): Proof {
  const space = new StateSpace(level);
  const unhurried = { ...level, starGoals: level.starGoals.filter(({ kind }) => kind !== 'moves') };
  const { run, states } = space.search((state) => earnsEveryStar(unhurried, state));
  if (!run) throw new PuzzleError('No run earns every star.');
  if (run.length !== statedPar) {
    throw new PuzzleError(`Its par is ${run.length}, not ${statedPar}: ${spelled(run)}.`);
  }
  const without = space.search(
    ({ outcome }) => isWon(outcome),
    (move) => !idea(move),
  );
  if (without.run)
    throw new PuzzleError(`It can be won without its idea: ${spelled(without.run)}.`);
  const solution = solutionFrom(level, run);
  return { par: run.length, states, statesWithoutIdea: without.states, solution };
}

function endOf(level: Level, solution: Solution): SnakeState | null {
  try {
    const replay = replayOf(level, solution, { mode: 'level', query: {} });
    return new Playback(levelGame, replay).playThrough().state;
  } catch (error) {
    if (error instanceof ReplayError) return null;
    throw error;
  }
}

/** Throws a `PuzzleError` unless the engine, playing the level's solution, awards every star. */
export function checkSolution(level: Level): void {
  const end = level.solution && endOf(level, level.solution);
  if (!end || !earnsEveryStar(level, end)) {
    throw new PuzzleError('It has no solution that earns every star. Run with --write for one.');
  }
}
