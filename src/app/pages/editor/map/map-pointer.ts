/** Mouse, pen and fingers on the map. One draws, two fingers or the hand move it, and the wheel zooms. */
import { Directive, ElementRef, inject } from '@angular/core';
import { isInside, type Point } from '@engine/geometry';
import { CameraService } from '../draft/camera.service';
import { CursorService } from '../draft/cursor.service';
import { DraftService } from '../draft/draft.service';
import { ToolboxService } from '../draft/toolbox.service';
import { cellUnder } from '../editing/viewport';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** The pixels of scrolling that double the zoom. A trackpad's pinch comes as a slower wheel, with Ctrl. */
const DOUBLING = { wheel: 300, pinch: 70 };
const LINE_PIXELS = 32;

/** The middle of some fingers, and how far the first is from it. */
function gripOf(pointers: Iterable<Point>): { middle: Point; spread: number } {
  const [a = { x: 0, y: 0 }, b = a] = pointers;
  return {
    middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
    spread: Math.hypot(a.x - b.x, a.y - b.y) || 1,
  };
}

@Directive({
  host: {
    '(pointerdown)': 'press($event)',
    '(pointermove)': 'move($event)',
    '(pointerup)': 'lift($event); cursor.release()',
    '(pointercancel)': 'lift($event); cursor.cancel()',
    '(wheel)': 'zoom($event)',
    '(contextmenu)': '$event.preventDefault()',
  },
})
export class MapPointer {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly draft = inject(DraftService);
  private readonly toolbox = inject(ToolboxService);
  private readonly camera = inject(CameraService);
  /** Where each pointer that is down was last. */
  private readonly pointers = new Map<number, Point>();
  /** Once set, it lasts until every finger is lifted, so the end of a pinch draws nothing. */
  private isPulling = false;

  protected readonly cursor = inject(CursorService);

  protected press(event: PointerEvent): void {
    const cell = this.cellUnder(event);
    this.host.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, this.pixelOf(event));
    this.cursor.cancel();
    this.isPulling =
      this.pointers.size > 1 ||
      event.button === MIDDLE_BUTTON ||
      this.toolbox.tool() === 'hand' ||
      !isInside(this.draft.size(), cell);
    if (this.isPulling) return;
    this.cursor.moveTo(cell);
    this.cursor.press(event.button === RIGHT_BUTTON ? 'erase' : 'paint');
  }

  protected move(event: PointerEvent): void {
    if (!this.isPulling) {
      this.cursor.moveTo(this.cellUnder(event));
    } else if (this.pointers.has(event.pointerId)) {
      const before = gripOf(this.pointers.values());
      const after = gripOf(this.pointers.set(event.pointerId, this.pixelOf(event)).values());
      this.camera.pull(before.middle, after.middle, after.spread / before.spread);
    }
  }

  protected lift({ pointerId }: PointerEvent): void {
    this.pointers.delete(pointerId);
    if (this.pointers.size === 0) this.isPulling = false;
  }

  protected zoom(event: WheelEvent): void {
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const at = this.pixelOf(event);
    const factor = 2 ** ((-event.deltaY * scale) / DOUBLING[event.ctrlKey ? 'pinch' : 'wheel']);
    this.camera.pull(at, { ...at, x: at.x - event.deltaX * scale }, factor);
  }

  private pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.host.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private cellUnder(event: MouseEvent): Point {
    return cellUnder(this.camera.placement(), this.pixelOf(event));
  }
}
