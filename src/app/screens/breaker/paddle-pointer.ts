/** Aims the paddle with the mouse, or a finger dragging anywhere, and launches at a click or a tap. */
import { Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { injectStage } from '@app/stage/stage-context';
import { clamp } from '@engine/geometry';
import { ARENA, type BreakerTypes } from '@games/breaker/model';
import { fromEvent } from 'rxjs';

/** How far a finger may slip, in CSS pixels, and still be tapping. */
const TAP_SLOP = 8;

const BOARD = '[role="application"]';
const PLAY_AREA = '[data-phase]';
const CONTROLS = 'button, a, input';

function landsIn(area: string, { target }: PointerEvent): boolean {
  return target instanceof Element && !!target.closest(area) && !target.closest(CONTROLS);
}

/** Its host must cover the arena. It listens to the whole page, so the mouse may stray outside. */
@Directive({ selector: '[appPaddlePointer]' })
export class PaddlePointer {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly stage = injectStage<BreakerTypes>();
  /** Where each finger landed, until it has gone far enough to be dragging. */
  private readonly fingers = new Map<number, number | 'dragging'>();

  constructor() {
    this.listen('pointerdown', (event) => this.press(event));
    this.listen('pointermove', (event) => this.move(event));
    this.listen('pointerup', (event) => this.lift(event));
    this.listen('pointercancel', ({ pointerId }) => this.fingers.delete(pointerId));
  }

  private listen(type: string, handle: (event: PointerEvent) => void): void {
    fromEvent<PointerEvent>(document, type).pipe(takeUntilDestroyed()).subscribe(handle);
  }

  private press(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') {
      if (landsIn(PLAY_AREA, event)) this.fingers.set(event.pointerId, event.x);
    } else if (event.button === 0 && landsIn(BOARD, event)) {
      this.stage.send({ type: 'launch' });
    }
  }

  private move({ pointerType, pointerId, x }: PointerEvent): void {
    const landedAt = this.fingers.get(pointerId);
    if (typeof landedAt === 'number' && Math.abs(x - landedAt) > TAP_SLOP) {
      this.fingers.set(pointerId, 'dragging');
      // A drag is deliberate, unlike a mouse that passes by, so it starts a waiting game.
      this.stage.start();
    }
    if (pointerType === 'mouse' || this.fingers.get(pointerId) === 'dragging') this.aimAt(x);
  }

  private lift({ pointerId }: PointerEvent): void {
    if (typeof this.fingers.get(pointerId) === 'number') this.stage.send({ type: 'launch' });
    this.fingers.delete(pointerId);
  }

  private aimAt(pageX: number): void {
    const { left, width } = this.host.getBoundingClientRect();
    if (width === 0) return;
    const x = Math.round(clamp((pageX - left) / width, 0, 1) * ARENA.width);
    this.stage.send({ type: 'aim', x });
  }
}
