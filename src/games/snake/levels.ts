/** Siege's levels: the bricks that each starts with, and the length that wins it. */
import type { Point, Size } from '@engine/geometry';

export const SIEGE_SIZE: Size = { width: 20, height: 16 };

export interface Level {
  readonly target: number;
  /** The top left quarter of the board, which the other three mirror. */
  readonly quarter: readonly string[];
}

// prettier-ignore
export const LEVELS: readonly Level[] = [
  { target: 60, quarter: [
    '###.......',
    '#.........',
    '#.........',
    '#.........',
  ] },
  { target: 70, quarter: [
    '###.......',
    '#.........',
    '#.........',
    '#.........',
    '......####',
  ] },
  { target: 80, quarter: [
    '........##',
    '..........',
    '..........',
    '...####...',
    '...#......',
    '...#......',
    '..........',
    '#.........',
  ] },
  { target: 90, quarter: [
    '######....',
    '#.........',
    '#.........',
    '#..##...##',
    '#..##...##',
  ] },
  { target: 100, quarter: [
    '########..',
    '#.........',
    '#.........',
    '#..#####..',
    '#..#......',
    '#..#......',
    '.........#',
  ] },
];

export function isLevelBrick({ quarter }: Level, { x, y }: Point): boolean {
  const { width, height } = SIEGE_SIZE;
  return quarter[Math.min(y, height - 1 - y)]?.[Math.min(x, width - 1 - x)] === '#';
}
