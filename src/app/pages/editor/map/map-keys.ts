/** The keyboard on the map: it moves the cursor and paints. */
import { Directive, inject } from '@angular/core';
import { moved, type Direction, type Point } from '@engine/geometry';
import { CursorService } from '../draft/cursor.service';
import { ToolboxService } from '../draft/toolbox.service';

const ARROW_KEYS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};
const EDGE_KEYS: Readonly<Partial<Record<string, Partial<Point>>>> = {
  Home: { x: 0 },
  End: { x: Infinity },
  PageUp: { y: 0 },
  PageDown: { y: Infinity },
};

@Directive({
  host: {
    '(keydown)': 'hear($event)',
    '(keyup)': 'lift($event)',
    '(blur)': 'stopDragging(); cursor.cancel()',
  },
})
export class MapKeys {
  private readonly toolbox = inject(ToolboxService);
  /** Whether Shift is holding the brush down. */
  private isDragging = false;

  protected readonly cursor = inject(CursorService);

  protected hear(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (this.travel(event) || this.act(event)) event.preventDefault();
  }

  protected lift({ key }: KeyboardEvent): void {
    if (key === 'Shift') this.stopDragging();
  }

  protected stopDragging(): void {
    if (this.isDragging) this.cursor.release();
    this.isDragging = false;
  }

  private travel({ key, shiftKey }: KeyboardEvent): boolean {
    const [way, edge, cell] = [ARROW_KEYS[key], EDGE_KEYS[key], this.cursor.cell()];
    if (!way && !edge) return false;
    if (shiftKey && !this.cursor.isDrawing()) {
      this.cursor.press('paint');
      this.isDragging = true;
    }
    this.cursor.travelTo(way ? moved(cell, way) : { ...cell, ...edge });
    return true;
  }

  private act({ key, repeat }: KeyboardEvent): boolean {
    if (key === 'Escape') this.cursor.cancel();
    else if (key === 'Delete' || key === 'Backspace') this.tap('erase');
    else if (key !== ' ' && key !== 'Enter') return false;
    else if (!repeat) this.tap('paint');
    return true;
  }

  /** A line or a box takes one press for each end. */
  private tap(action: 'paint' | 'erase'): void {
    const isFirst = !this.cursor.isDrawing();
    if (isFirst) this.cursor.press(action);
    const hasTwoEnds = action === 'paint' && ['line', 'box'].includes(this.toolbox.tool());
    if (!isFirst || !hasTwoEnds) this.cursor.release();
  }
}
