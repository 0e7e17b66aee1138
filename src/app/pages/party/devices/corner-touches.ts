/**
 * Reads each finger for the corner in which it landed. On a corner's pad it steers by where it is,
 * and anywhere else by swipes.
 */
import { DOCUMENT, ElementRef, inject } from '@angular/core';
import { isStroke, swipeBetween } from '@app/session/input/swipe';
import type { Direction, Point } from '@engine/geometry';
import { cornerAt } from '@games/snake/mechanics/shared/corner-setting';
import {
  distinctUntilChanged,
  EMPTY,
  filter,
  fromEvent,
  map,
  merge,
  mergeMap,
  scan,
  startWith,
  takeUntil,
  type Observable,
} from 'rxjs';
import type { Press } from './seat-devices.service';

/** The share of a pad's width round its middle that points nowhere. */
const DEAD_ZONE = 0.1;

function wayOnPad(pad: DOMRect, { x, y }: Point): Direction | null {
  const [dx, dy] = [x - pad.x - pad.width / 2, y - pad.y - pad.height / 2];
  if (Math.hypot(dx, dy) < DEAD_ZONE * pad.width) return null;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

interface Stroke {
  readonly anchor: Point;
  readonly way: Direction | null;
}

function nextStroke(stroke: Stroke, at: Point): Stroke {
  return isStroke(stroke.anchor, at)
    ? { anchor: at, way: swipeBetween(stroke.anchor, at) }
    : stroke;
}

/** A mouse can work a pad, and does not swipe. */
function waysOf(landing: PointerEvent, moves$: Observable<Point>): Observable<Direction | null> {
  const { target, pointerType } = landing;
  const pad = target instanceof Element && target.closest('[data-corner-pad]');
  if (pad) {
    const box = pad.getBoundingClientRect();
    return moves$.pipe(
      startWith(landing),
      map((at) => wayOnPad(box, at)),
    );
  }
  if (pointerType === 'mouse') return EMPTY;
  return moves$.pipe(
    scan<Point, Stroke>(nextStroke, { anchor: landing, way: null }),
    map(({ way }) => way),
  );
}

/** The presses of the fingers on the calling component. */
export function injectCornerTouches(): Observable<Press> {
  const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  const page = inject(DOCUMENT);
  return fromEvent<PointerEvent>(host, 'pointerdown').pipe(
    mergeMap((landing) => {
      const own = (type: string): Observable<PointerEvent> =>
        fromEvent<PointerEvent>(page, type).pipe(
          filter(({ pointerId }) => pointerId === landing.pointerId),
        );
      const { x, y, width, height } = host.getBoundingClientRect();
      const index = cornerAt({ x: (landing.x - x) / width, y: (landing.y - y) / height });
      return waysOf(landing, own('pointermove')).pipe(
        takeUntil(merge(own('pointerup'), own('pointercancel'))),
        filter((way) => way !== null),
        distinctUntilChanged(),
        map((button): Press => ({ device: { kind: 'touch', index }, button })),
      );
    }),
  );
}
