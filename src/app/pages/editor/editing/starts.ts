/** Places and turns the snakes' starts. A map has each at most once. */
import { DIRECTIONS, type Direction, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import type { Level } from '@games/snake/level/model/level';
import { STARTS, SYMBOLS } from '@games/snake/level/model/symbols';
import { nextIn } from './cycle';
import { painted } from './painted';

export function facingOf({ facings }: Level, start: string): Direction {
  return itemAt(facings, STARTS.indexOf(start));
}

export function withStartAt(level: Level, start: string, cell: Point): Level {
  const without = level.rows.map((row) => row.replaceAll(start, SYMBOLS.empty));
  return { ...level, rows: painted(without, [{ cell, symbol: start }]) };
}

/** A quarter clockwise. */
export function withStartTurned(level: Level, start: string): Level {
  const facing = nextIn(DIRECTIONS, facingOf(level, start));
  return { ...level, facings: level.facings.with(STARTS.indexOf(start), facing) };
}
