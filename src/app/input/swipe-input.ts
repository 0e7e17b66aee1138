/** Steers by swipes anywhere on its host. One finger can chain them, and each half has its player. */
import { Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Direction, Point } from '@engine/geometry';
import { filter, fromEvent, type Observable } from 'rxjs';
import { ControlsService } from './controls.service';
import { swipeBetween } from './swipe';

interface Finger {
  readonly player: number;
  /** Where the current stroke began. */
  readonly anchor: Point;
  readonly last: Direction | null;
}

@Directive()
export class SwipeInput {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly controls = inject(ControlsService);
  private readonly fingers = new Map<number, Finger>();

  constructor() {
    this.touches('pointerdown').subscribe((event) => this.land(event));
    this.touches('pointermove').subscribe((event) => this.move(event));
    for (const type of ['pointerup', 'pointercancel']) {
      this.touches(type).subscribe(({ pointerId }) => this.fingers.delete(pointerId));
    }
  }

  private touches(type: string): Observable<PointerEvent> {
    return fromEvent<PointerEvent>(this.host, type).pipe(
      filter(({ pointerType, defaultPrevented }) => pointerType !== 'mouse' && !defaultPrevented),
      takeUntilDestroyed(),
    );
  }

  private land({ pointerId, x, y }: PointerEvent): void {
    const { left, width } = this.host.getBoundingClientRect();
    const player = x < left + width / 2 ? 0 : 1;
    this.fingers.set(pointerId, { player, anchor: { x, y }, last: null });
  }

  private move({ pointerId, x, y }: PointerEvent): void {
    const finger = this.fingers.get(pointerId);
    const direction = finger && swipeBetween(finger.anchor, { x, y });
    if (!direction) return;
    this.fingers.set(pointerId, { ...finger, anchor: { x, y }, last: direction });
    const control = direction !== finger.last && this.controls.forSwipe(direction, finger.player);
    if (!control) return;
    this.controls.press(control);
    this.controls.release(control);
  }
}
