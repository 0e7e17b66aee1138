/**
 * Shows any grid of integers on a `mat-table`. The table is built once for a size. After that a
 * tick writes to the cells that changed, and runs no change detection.
 */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  input,
  viewChild,
  ViewEncapsulation,
} from '@angular/core';
import {
  MatCell,
  MatCellDef,
  MatColumnDef,
  MatRow,
  MatRowDef,
  MatTable,
} from '@angular/material/table';
import type { Size } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { range } from '@engine/lists';
import type { Observable } from 'rxjs';
import { CellPainter, type Skin } from './cell-painter';

@Component({
  selector: 'app-board',
  imports: [MatCell, MatCellDef, MatColumnDef, MatRow, MatRowDef, MatTable],
  template: `
    <!-- A new size gets a new table, which is much faster than swapping columns. -->
    @for (shape of [shape()]; track shape.key) {
      <table #table mat-table [dataSource]="shape.rows">
        @for (column of shape.columns; track column) {
          <ng-container [matColumnDef]="column">
            <td *matCellDef mat-cell></td>
          </ng-container>
        }
        <tr *matRowDef="let row; columns: shape.columns" mat-row></tr>
      </table>
    }
  `,
  styleUrl: './board.scss',
  // Hundreds of empty cells would flood a screen reader.
  host: { 'aria-hidden': 'true' },
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Board {
  readonly size = input.required<Size>();
  readonly grids = input.required<Observable<Grid>>();
  readonly skin = input.required<Skin>();

  private readonly table = viewChild.required<unknown, ElementRef<HTMLTableElement>>('table', {
    read: ElementRef,
  });
  private readonly width = computed(() => this.size().width);
  private readonly height = computed(() => this.size().height);

  protected readonly shape = computed(() => ({
    key: `${this.width()}×${this.height()}`,
    rows: range(this.height()).map((y) => ({ y })),
    columns: range(this.width()).map(String),
  }));

  constructor() {
    afterRenderEffect((onCleanup) => {
      const painter = new CellPainter(this.table().nativeElement, this.skin());
      const painting = this.grids().subscribe((grid) => painter.paint(grid));
      onCleanup(() => painting.unsubscribe());
    });
  }
}
