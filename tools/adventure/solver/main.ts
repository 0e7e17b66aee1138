/**
 * Proves every puzzle of the adventure, or those that are named, as in `npm run solve -- 2-4`.
 * With `--write` it also records their solutions.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { checkSolution, prove } from './prove';
import { PuzzleError } from './puzzle-error';
import { readPuzzle, withSolution } from './puzzle-file';

const FOLDER = new URL('../../../src/app/catalogue/adventure/levels/', import.meta.url);
const EXTENSION = '.txt';

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});
const everyId = readdirSync(FOLDER)
  .filter((name) => name.endsWith(EXTENSION))
  .map((name) => basename(name, EXTENSION));

function solve(id: string): void {
  if (!everyId.includes(id)) throw new PuzzleError('There is no such level.');
  const file = new URL(id + EXTENSION, FOLDER);
  const text = readFileSync(file, 'utf8');
  const puzzle = readPuzzle(text);
  if (!puzzle) {
    if (positionals.length > 0) throw new PuzzleError('It is not turn-based.');
    return;
  }
  const { level, ideaName } = puzzle;
  const { par, states, statesWithoutIdea, solution } = prove(puzzle);
  checkSolution(values.write ? { ...level, solution } : level);
  if (values.write) writeFileSync(file, withSolution(text, level, solution));
  console.log(`| ${[id, level.name, ideaName, par, states, statesWithoutIdea].join(' | ')} |`);
}

console.log('| Level | Name | Idea | Par | States for the par | States without the idea |');
for (const id of positionals.length > 0 ? positionals : everyId.toSorted()) {
  try {
    solve(id);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    console.error(`${id}: ${error.message}`);
    process.exitCode = 1;
  }
}
