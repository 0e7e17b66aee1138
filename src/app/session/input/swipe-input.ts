/**
 * Steers by swipes on its host and on the toolbar. A finger can swipe again without lifting. With
 * several players, each has a part of the host.
 */
import { Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { CoverService } from '@app/shared/cover/cover.service';
import { clickForTap } from '@app/shared/pointer/click-for-tap';
import { isInScrollingBox } from '@app/shared/pointer/is-in-scrolling-box';
import type { Direction, Point } from '@engine/geometry';
import { filter, fromEvent, type Observable } from 'rxjs';
import { ControlsService } from './controls.service';
import { isStroke, swipeBetween } from './swipe';

/** For up to this long after a flick, a browser may take a tap as meant to stop the scrolling. */
const FLING_MS = 1000;

interface Finger {
  readonly player: number;
  /** Where the current stroke began. */
  readonly anchor: Point;
  readonly last: Direction | null;
  readonly hasMoved: boolean;
  /** It is scrolling a panel, so it must not also steer, which would start the game. */
  readonly isScrolling: boolean;
}

@Directive()
export class SwipeInput {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly controls = inject(ControlsService);
  private readonly isCovered = inject(CoverService).isCovered;
  private readonly fingers = new Map<number, Finger>();
  private flickedAt = -Infinity;

  constructor() {
    this.touches('pointerdown').subscribe((event) => this.land(event));
    this.touches('pointermove').subscribe((event) => this.move(event));
    this.touches('pointerup').subscribe((event) => this.lift(event));
    this.touches('pointercancel').subscribe(({ pointerId }) => this.fingers.delete(pointerId));
  }

  private touches(type: string): Observable<PointerEvent> {
    return fromEvent<PointerEvent>(document, type).pipe(
      filter(({ pointerType, defaultPrevented }) => pointerType !== 'mouse' && !defaultPrevented),
      takeUntilDestroyed(),
    );
  }

  private land({ pointerId, target, x, y }: PointerEvent): void {
    if (!(target instanceof Element) || this.isCovered()) return;
    if (!this.host.contains(target) && !target.closest('[role="banner"]')) return;
    const { left, top, width, height } = this.host.getBoundingClientRect();
    const player = this.controls.playerAt({ x: (x - left) / width, y: (y - top) / height });
    const isScrolling = isInScrollingBox(target, this.host);
    this.fingers.set(pointerId, {
      player,
      anchor: { x, y },
      last: null,
      hasMoved: false,
      isScrolling,
    });
  }

  private move({ pointerId, x, y }: PointerEvent): void {
    const finger = this.fingers.get(pointerId);
    if (!finger || !isStroke(finger.anchor, { x, y })) return;
    // A diagonal stroke steers nothing, but still moves the anchor, or it would skew the next stroke.
    const last = swipeBetween(finger.anchor, { x, y }) ?? finger.last;
    this.fingers.set(pointerId, { ...finger, anchor: { x, y }, last, hasMoved: true });
    const control = last && last !== finger.last && this.controls.forSwipe(last, finger.player);
    if (!control || finger.isScrolling) return;
    this.controls.press(control);
    this.controls.release(control);
  }

  /** A browser makes no click of a tap while another finger rests on the screen, or after a flick. */
  private lift({ pointerId, isPrimary, target, timeStamp }: PointerEvent): void {
    const finger = this.fingers.get(pointerId);
    this.fingers.delete(pointerId);
    if (finger?.hasMoved) {
      this.flickedAt = timeStamp;
    } else if (finger && (!isPrimary || timeStamp - this.flickedAt < FLING_MS)) {
      const control = target instanceof Element && target.closest<HTMLElement>('button, a');
      if (control) clickForTap(control);
    }
  }
}
