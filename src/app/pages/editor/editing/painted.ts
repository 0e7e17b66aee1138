/** Writes symbols into a map. */
import type { Rows } from '@games/snake/level/model/symbols';
import type { Dab } from './mirror';

/** Of two dabs for one cell, the later stays. */
export function painted(rows: Rows, dabs: readonly Dab[]): Rows {
  const cells = rows.map((row) => row.split(''));
  for (const { cell, symbol } of dabs) cells[cell.y]?.splice(cell.x, 1, symbol);
  return cells.map((row) => row.join(''));
}
