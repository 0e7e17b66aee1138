/** Reads a snake off the board, and turns a chosen direction into the input that a person gives. */
import type { Direction, Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { segmentAt } from '../body';
import { Cell, isSegment, tagOf } from '../cell';
import type { SnakeSight, Turn } from '../state';
import { neighbour, type Terrain } from '../terrain';

/** A snake's cells from the tail on. The links break off where it went through a portal. */
export function traceBody(terrain: Terrain, board: Grid, { tail, length }: SnakeSight): Point[] {
  const { owner } = segmentAt(board, tail);
  const body = [tail];
  for (let cell = tail; body.length < length; body.push(cell)) {
    cell = neighbour(terrain, cell, segmentAt(board, cell).left);
    const value = cellAt(board, cell) ?? Cell.Empty;
    if (!isSegment(value) || tagOf(value) !== owner) break;
  }
  return body;
}

/** A turn, or nothing if the snake already faces that way. */
export function steer(player: number, snake: SnakeSight, direction: Direction): Turn[] {
  return direction === snake.direction ? [] : [{ type: 'turn', player, direction }];
}
