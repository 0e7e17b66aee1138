/** Lets an arena show a part of its board, where the whole would need cells that are too small. */
import { afterNextRender, DestroyRef, inject } from '@angular/core';
import type { Point, Size } from '@engine/geometry';
import { AppearanceService } from '../appearance.service';
import { StageContext } from '../stage-context';
import { Arena } from './arena';

export interface Camera {
  /** Brings a cell as near to the middle as the board's edges allow, in so many milliseconds. */
  lookAt(cell: Point, ms: number): void;
  /** Whether a cell is in view, once the camera has arrived. */
  shows(cell: Point): boolean;
}

/** A longer way, as through a tunnel, is jumped: sweeping over it would hide the snake meanwhile. */
const LONGEST_SLIDE = 2;

/** The share of a board, along one side, that lies before the view. */
function offsetFor(middle: number, shown: number): number {
  return Math.max(0, Math.min(1 - shown, middle - shown / 2));
}

/** For a component that lies on an arena's board. Call it in an injection context. */
export function injectCamera(): Camera {
  const [arena, { isTurned }] = [inject(Arena), inject(StageContext)];
  const { isMotionSmooth } = inject(AppearanceService);
  /** The share of the board that the field has room for. */
  let shown: Size = { width: 1, height: 1 };
  let focus: Point = { x: 0, y: 0 };

  /** Where a cell's middle is seen, from 0 to 1 each way. */
  const seenAt = ({ x, y }: Point): Point => {
    const { width, height } = arena.size();
    const [across, down] = [(x + 0.5) / width, (y + 0.5) / height];
    return isTurned() ? { x: down, y: 1 - across } : { x: across, y: down };
  };
  const corner = (): Point => {
    const { x, y } = seenAt(focus);
    return { x: offsetFor(x, shown.width), y: offsetFor(y, shown.height) };
  };
  const move = (ms: number): void => {
    const [{ style }, { x, y }] = [arena.plane().nativeElement, corner()];
    const isWhole = shown.width === 1 && shown.height === 1;
    style.transition = isWhole ? '' : `translate ${ms}ms linear`;
    style.translate = isWhole
      ? ''
      : `calc(${-x} * var(--across) * var(--unit)) calc(${-y} * var(--down) * var(--unit))`;
  };
  const observer = new ResizeObserver(() => {
    const field = arena.field().nativeElement.getBoundingClientRect();
    const plane = arena.plane().nativeElement.getBoundingClientRect();
    // Rounding may leave the whole board a fraction of a pixel larger than its field.
    const share = (part: number, whole: number): number => (whole - part < 1 ? 1 : part / whole);
    shown = { width: share(field.width, plane.width), height: share(field.height, plane.height) };
    arena.field().nativeElement.classList.toggle('scrolls', shown.width < 1 || shown.height < 1);
    move(0);
  });

  afterNextRender(() => {
    arena.mayCrop.set(true);
    for (const box of [arena.field(), arena.plane()]) observer.observe(box.nativeElement);
  });
  inject(DestroyRef).onDestroy(() => observer.disconnect());

  return {
    lookAt(cell, ms) {
      const isNear = Math.abs(cell.x - focus.x) + Math.abs(cell.y - focus.y) <= LONGEST_SLIDE;
      focus = cell;
      move(isNear && isMotionSmooth() ? ms : 0);
    },
    shows(cell) {
      const [{ x, y }, from] = [seenAt(cell), corner()];
      return x >= from.x && x <= from.x + shown.width && y >= from.y && y <= from.y + shown.height;
    },
  };
}
