/** Says what is in a cell, for a screen reader. */
import type { Direction, Point } from '@engine/geometry';
import type { Level } from '@games/snake/level/model/level';
import { symbolAt, SYMBOLS } from '@games/snake/level/model/symbols';
import { brushOf, wayOf } from './brushes';
import { facingOf } from './starts';

export function withFacing(thing: string, way: Direction): string {
  switch (way) {
    case 'up':
      return $localize`${thing}:thing:, facing up`;
    case 'right':
      return $localize`${thing}:thing:, facing right`;
    case 'down':
      return $localize`${thing}:thing:, facing down`;
    case 'left':
      return $localize`${thing}:thing:, facing left`;
  }
}

function thingIn(level: Level, symbol: string): string {
  const { name, kind } = brushOf(symbol);
  if (kind === 'tunnel') return `${name} ${symbol}`;
  const way = kind === 'start' ? facingOf(level, symbol) : wayOf(symbol);
  return way ? withFacing(name, way) : name;
}

export function describeCell(level: Level, cell: Point): string {
  const thing = thingIn(level, symbolAt(level.rows, cell) ?? SYMBOLS.empty);
  return $localize`${thing}:thing:. Column ${cell.x + 1}:column:, row ${cell.y + 1}:row:.`;
}
