/** Says what is in a cell, for a screen reader. */
import type { Point } from '@engine/geometry';
import type { Level } from '@games/snake/level/model/level';
import { symbolAt, SYMBOLS } from '@games/snake/level/model/symbols';
import { brushOf, wayOf } from './brushes';
import { facingOf } from './starts';

function thingIn(level: Level, symbol: string): string {
  const { name, kind } = brushOf(symbol);
  if (kind === 'tunnel') return `${name} ${symbol}`;
  const way = kind === 'start' ? facingOf(level, symbol) : wayOf(symbol);
  return way ? `${name}, facing ${way}` : name;
}

export function describeCell(level: Level, cell: Point): string {
  const thing = thingIn(level, symbolAt(level.rows, cell) ?? SYMBOLS.empty);
  return `${thing}. Column ${cell.x + 1}, row ${cell.y + 1}.`;
}
