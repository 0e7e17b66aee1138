/** Reads a puzzle's file, with the comment that names its idea, and writes a solution into it. */
import { fatalFlawsOf } from '@games/snake/level/flaws';
import { writeLevel } from '@games/snake/level/formats/level-text';
import { readLevel } from '@games/snake/level/formats/read-level';
import type { Level, Solution } from '@games/snake/level/model/level';
import { IDEAS, type Idea } from './ideas';
import { PuzzleError } from './puzzle-error';

const IDEA_LINE = /^; idea: (.*)$/m;
const SOLUTION_LINE = /^solution:.*\n/m;

export interface Puzzle {
  readonly level: Level;
  readonly ideaName: string;
  readonly idea: Idea;
  /** The tightest of its `moves` goals. */
  readonly statedPar: number;
}

function statedParOf({ starGoals }: Level): number {
  // The search merges runs that differ in these, so it could miss the one that meets such a goal.
  const unknown = starGoals.find(({ kind }) => kind === 'turns' || kind === 'seconds');
  if (unknown) throw new PuzzleError(`The solver cannot prove a goal of ${unknown.kind}.`);
  const limits = starGoals.filter(({ kind }) => kind === 'moves').map(({ count }) => count);
  if (limits.length === 0) throw new PuzzleError('It has no star goal of moves.');
  return Math.min(...limits);
}

/** Null for a level that is not turn-based. Throws a `PuzzleError` for one that cannot be proved. */
export function readPuzzle(text: string): Puzzle | null {
  const { level, problem } = readLevel(text);
  if (problem) throw new PuzzleError(`It cannot be read: ${JSON.stringify(problem)}.`);
  if (!level.options.turnbased) return null;
  const [flaw] = fatalFlawsOf(level);
  if (flaw) throw new PuzzleError(`It cannot be played: ${flaw.code}.`);
  if (level.seed === null) throw new PuzzleError('It has no seed, so its runs may differ.');
  const ideaName = IDEA_LINE.exec(text)?.[1]?.trim() ?? '';
  const idea = IDEAS.get(ideaName);
  if (!idea) {
    throw new PuzzleError(`It needs "; idea:" and one of: ${[...IDEAS.keys()].join(', ')}.`);
  }
  return { level, ideaName, idea, statedPar: statedParOf(level) };
}

/** Changes only the `solution:` line, since writing the whole level would drop its comments. */
export function withSolution(text: string, level: Level, solution: Solution): string {
  const line = SOLUTION_LINE.exec(writeLevel({ ...level, solution }))?.[0] ?? '';
  return text.replace(SOLUTION_LINE, '').replace(/^map:/m, `${line}map:`);
}
