/** Brings a table's cells into line with a grid, touching only the ones that changed. */
import type { Grid } from '@engine/grid';

/** How one integer of a grid is shown. */
export interface CellLook {
  /** The value of `data-cell`. */
  readonly cell: string;
  /** The value of `data-look`: words that only the style sheet needs. */
  readonly look?: string;
  /** The value of `data-floor`: what lies under the cell's occupant, if anything does. */
  readonly floor?: string;
}

export type Skin = (value: number) => CellLook;

export class CellPainter {
  private readonly rows: readonly (readonly Element[])[];
  private painted: Grid = [];

  constructor(
    table: HTMLTableElement,
    private readonly skin: Skin,
  ) {
    this.rows = Array.from(table.rows, (row) => Array.from(row.cells));
  }

  paint(grid: Grid): void {
    grid.forEach((row, y) => {
      const before = this.painted[y];
      row.forEach((value, x) => {
        if (value !== before?.[x]) this.paintCell(this.rows[y]?.[x], value);
      });
    });
    this.painted = grid;
  }

  private paintCell(element: Element | undefined, value: number): void {
    const { cell, look = '', floor } = this.skin(value);
    element?.setAttribute('data-cell', cell);
    element?.setAttribute('data-look', look);
    if (floor) element?.setAttribute('data-floor', floor);
    else element?.removeAttribute('data-floor');
  }
}
