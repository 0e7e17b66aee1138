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

/** It must give the same look for the same value. */
export type Skin = (value: number) => CellLook;

export class CellPainter {
  private readonly rows: readonly (readonly Element[])[];
  private readonly looks = new Map<number, CellLook>();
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
        if (value !== before?.[x]) this.paintCell(this.rows[y]?.[x], value, before?.[x]);
      });
    });
    this.painted = grid;
  }

  /** A value can change and look the same, and even an equal attribute has the cell restyled. */
  private paintCell(element: Element | undefined, value: number, before?: number): void {
    const { cell, look = '', floor } = this.lookOf(value);
    const old = before === undefined ? undefined : this.lookOf(before);
    if (cell !== old?.cell) element?.setAttribute('data-cell', cell);
    if (!old || look !== (old.look ?? '')) element?.setAttribute('data-look', look);
    if (old && floor === old.floor) return;
    if (floor) element?.setAttribute('data-floor', floor);
    else element?.removeAttribute('data-floor');
  }

  private lookOf(value: number): CellLook {
    const look = this.looks.get(value) ?? this.skin(value);
    this.looks.set(value, look);
    return look;
  }
}
