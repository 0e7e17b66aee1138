/** Breaker's five levels, drawn as pictures. */
import { filledGrid, type Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { Brick } from './bricks';

export interface Level {
  readonly name: string;
  readonly bricks: Grid;
}

const SYMBOLS: Readonly<Record<string, number>> = {
  w: Brick.White,
  o: Brick.Orange,
  c: Brick.Cyan,
  g: Brick.Green,
  r: Brick.Red,
  b: Brick.Blue,
  m: Brick.Magenta,
  y: Brick.Yellow,
  '=': Brick.Silver,
  '#': Brick.Gold,
};

/** The rows left open above every level, for a ball that breaks through to bounce in. */
const OPEN_ROWS = 3;

/** Parses a picture drawn in `SYMBOLS`, and adds the open rows above it. */
export function bricksFrom(picture: string): Grid {
  const lines = picture.trim().split('\n');
  const rows = lines.map((line) =>
    line
      .trim()
      .split(' ')
      .map((symbol) => SYMBOLS[symbol] ?? Brick.None),
  );
  return [...filledGrid({ width: itemAt(rows, 0).length, height: OPEN_ROWS }, Brick.None), ...rows];
}

export const LEVELS: readonly Level[] = [
  {
    name: 'Towers',
    bricks: bricksFrom(`
      . y y y . w # w . y y y .
      . m m m . o o o . m m m .
      . b b b . c c c . b b b .
      . r r r . g g g . r r r .
      . g g g . r r r . g g g .
      . c c c . b b b . c c c .
      . o o o . m m m . o o o .
      . w w w . = = = . w w w .`),
  },
  {
    name: 'Serpent',
    bricks: bricksFrom(`
      . . . . . . . g g g . . .
      . . g g g g g g = g . r r
      . g y y y y y g g g . r r
      . g y . . . . . . . . . .
      . g y . . . . . . . . . .
      . g g g g g g g g g g . .
      . . y y y y y y y y g g .
      . . . . . . . . . . y g .
      . . . . . . . . . . y g .
      . = = g g g g g g g g g .
      . . . . y y y y y y y . .`),
  },
  {
    name: 'Jewel',
    bricks: bricksFrom(`
      . . . w w c c c b b . . .
      . . w w c c c c c b b . .
      . = = = = = = = = = = = .
      . . c c b b m b b m m . .
      . . . c b b m b m m . . .
      . . . . c b m b m . . . .
      # . . . . c m m . . . . #
      . . . . . . m . . . . . .
      . . . . . . . . . . . . .
      . . y . . . . . . . y . .
      . y # y . . . . . y # y .
      . . y . . . . . . . y . .`),
  },
  {
    name: 'Balloons',
    bricks: bricksFrom(`
      . . . . . . y . . . . . .
      . . . . . y y y . . . . .
      . . r . . o o o . . b . .
      . r r r . y y y . b b b .
      . w w w . o o o . c c c .
      . r r r . y y y . b b b .
      . w w w . . o . . c c c .
      . r r r . . = . . b b b .
      . . m . . . = . . . m . .
      . . = . . # # # . . = . .
      . . = . . . . . . . = . .
      . # # # . . . . . # # # .`),
  },
  {
    name: 'Citadel',
    bricks: bricksFrom(`
      . . . . . y . y . . . . .
      . r . . . y y y . . . r .
      = . = . = m m m = . = . =
      = = = . = m y m = . = = =
      b y b . = m m m = . b y b
      b b b . # = = = # . b b b
      b c b r r r r r r r b c b
      b b b o o o o o o o b b b
      b c b r r = = = r r b c b
      = = = o o . . . o o = = =
      . # # # = . . . = # # # .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      g g . . . . # . . . . g g`),
  },
];

/** A level by its number, from 1. */
export function levelAt(level: number): Level {
  return itemAt(LEVELS, level - 1);
}
