/** What random plans need in order to clear lines in Stacker. */
import { range } from '@engine/lists';
import { Cell } from '@games/stacker/cell';
import type { StackerInput, StackerState } from '@games/stacker/types';
import { VISIBLE } from '@games/stacker/well';

const HOLE_COST = 40;
const STEP_COST = 5;

const repeated = (times: number, ...inputs: StackerInput[]): StackerInput[] =>
  range(times).flatMap(() => inputs);

const TURNS: StackerInput[][] = [[], ['turnLeft'], ['turnRight'], repeated(2, 'turnRight')];
const SHIFTS = range(VISIBLE.width / 2 + 1).flatMap((cells) => [
  repeated(cells, 'left', 'releaseAll'),
  repeated(cells, 'right', 'releaseAll'),
]);

/** Every way to place a piece in one step, and the keys that act over time. */
export const STACKER_MOVES: StackerInput[][] = [
  ...TURNS.flatMap((turn) => SHIFTS.map((shift): StackerInput[] => [...turn, ...shift, 'drop'])),
  ['hold'],
  ['left'],
  ['right'],
  ['down'],
];

/** The cost of the holes and of an uneven surface. */
export function flawsOf({ well }: StackerState): number {
  const columns = range(VISIBLE.width).map((x) => well.map((row) => row[x] !== Cell.Empty));
  const tops = columns.map((column) => [...column, true].indexOf(true));
  const holes = columns.flatMap((column, x) => column.slice(tops[x]).filter((isFull) => !isFull));
  const steps = tops.reduce((sum, top, x) => sum + Math.abs(top - (tops[x - 1] ?? top)), 0);
  return HOLE_COST * holes.length + STEP_COST * steps;
}

export function tidinessOf(state: StackerState): number {
  return state.tally.score - flawsOf(state);
}
