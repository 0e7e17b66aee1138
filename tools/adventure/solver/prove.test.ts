/** Shows that the solver accepts a sound puzzle, and refuses each kind of false claim. */
import { readLevel } from '@games/snake/level/formats/read-level';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkSolution, prove, type Proof } from './prove';
import { readPuzzle, withSolution, type Puzzle } from './puzzle-file';
import { StateSpace } from './search';

/** The nearest food is in a dead end, so it has to wait. */
const DEAD_END = ['..1*#', '.*.##', '$..##'];
/** Here there is a way on from it. */
const OPEN_END = ['..1*#', '.*..#', '$..##'];
const IDEA = '; idea: pass up the nearest food';

function fileOf(rows: string[], ...fields: string[]): string {
  return ['snake-level 1', 'rules: turnbased', 'seed: 1', ...fields, 'map:', ...rows].join('\n');
}

function puzzleOf(text: string): Puzzle {
  return readPuzzle(text) ?? assert.fail('It is not turn-based.');
}

function proofOf(rows: string[], ...fields: string[]): Proof {
  return prove(puzzleOf(fileOf(rows, ...fields)));
}

function fewestMoves(rows: string[], ...fields: string[]): number | undefined {
  const level = readLevel(fileOf(rows, ...fields)).level ?? assert.fail('It cannot be read.');
  return new StateSpace(level).search(({ outcome }) => outcome?.result === 'won').run?.length;
}

await test('finds the par, which is longer with a coin to fetch', () => {
  assert.equal(proofOf(DEAD_END, IDEA, 'stars: moves 20, moves 5').par, 5);
  assert.equal(proofOf(DEAD_END, IDEA, 'stars: coins, moves 9').par, 9);
});

await test('refuses a stated par that is too high or too low', () => {
  assert.throws(() => proofOf(DEAD_END, IDEA, 'stars: moves 6'), /par is 5, not 6/);
  assert.throws(() => proofOf(DEAD_END, IDEA, 'stars: moves 4'), /par is 5, not 4/);
});

await test('refuses a puzzle that can be won without its idea, and shows how', () => {
  assert.throws(
    () => proofOf(OPEN_END, IDEA, 'stars: moves 4'),
    /without its idea: right down left left/,
  );
});

await test('refuses a puzzle whose coin is out of reach', () => {
  assert.throws(
    () => proofOf(['..1*#', '..*##', '...#$'], IDEA, 'stars: coins, moves 5'),
    /No run/,
  );
});

await test('refuses claims that it cannot prove', () => {
  assert.throws(() => proofOf(DEAD_END, 'stars: moves 5'), /needs "; idea:"/);
  assert.throws(() => proofOf(DEAD_END, '; idea: fly', 'stars: moves 5'), /needs "; idea:"/);
  assert.throws(() => proofOf(DEAD_END, IDEA, 'stars: coins'), /no star goal of moves/);
  assert.throws(() => proofOf(DEAD_END, IDEA, 'stars: turns 4, moves 5'), /goal of turns/);
});

await test('writes a solution that it accepts, and keeps the comments', () => {
  const text = fileOf(DEAD_END, IDEA, 'stars: coins, moves 9', 'solution: 1 1 r');
  const puzzle = puzzleOf(text);
  const { level } = puzzleOf(withSolution(text, puzzle.level, prove(puzzle).solution));
  assert.doesNotThrow(() => checkSolution(level));
});

await test('refuses a solution that is missing, illegal or short of a star', () => {
  for (const solution of ['', '1 1 l', '1 5 dlurr']) {
    const text = fileOf(DEAD_END, IDEA, 'stars: coins, moves 9', `solution: ${solution}`);
    assert.throws(() => checkSolution(puzzleOf(text).level), /no solution/);
  }
});

await test('tells apart states that differ only in the clock of a gate', () => {
  // The snake circles in four cells until the gate has been shut for its twelve ticks.
  assert.equal(fewestMoves(['.1+*', '..##', '####'], 'length: 2'), 14);
});

await test('tells apart states that differ only in a fuse', () => {
  // The third move lights the mine, and the ninth clears the brick while the head circles clear of it.
  assert.equal(fewestMoves(['####m#', '1...%*', '....##'], 'length: 1'), 13);
});
