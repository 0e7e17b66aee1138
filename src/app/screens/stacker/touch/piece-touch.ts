/** Lets fingers anywhere on the play area drag, turn, drop and hold the piece. */
import { Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import { injectStage, StageContext } from '@app/stage/stage-context';
import type { StackerTypes } from '@games/stacker/types';
import { VISIBLE } from '@games/stacker/well';
import { filter, fromEvent, merge } from 'rxjs';
import { dragged, landed, lifted, type Gesture, type Sample } from './gesture';

const BOARD = '[role="application"]';
const CONTROLS = 'button, a';

interface Finger {
  readonly gesture: Gesture;
  /** The side of a cell, in CSS pixels. It is measured once, since that costs a layout. */
  readonly cell: number;
}

function sampleOf({ x, y, timeStamp }: PointerEvent, cell: number): Sample {
  return { x: x / cell, y: y / cell, ms: timeStamp };
}

/** Its host is the well, which gives the size of a cell. */
@Directive({ selector: '[appPieceTouch]' })
export class PieceTouch {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly stage = injectStage<StackerTypes>();
  private readonly engine = inject(GameEngineService);
  private readonly isPlayedByPerson = inject(StageContext).isPlayedByPerson;
  private readonly fingers = new Map<number, Finger>();

  constructor() {
    this.listen('pointerdown', (event) => this.land(event));
    this.listen('pointermove', (event) => this.move(event));
    this.listen('pointerup', (event) => this.lift(event));
    this.listen('pointercancel', ({ pointerId }) => this.fingers.delete(pointerId));
    merge(this.engine.on('pieceLocked'), this.engine.on('pieceHeld'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.spendAll());
  }

  private listen(type: string, handle: (event: PointerEvent) => void): void {
    fromEvent<PointerEvent>(document, type)
      .pipe(
        filter(({ pointerType }) => pointerType !== 'mouse'),
        takeUntilDestroyed(),
      )
      .subscribe(handle);
  }

  private land(event: PointerEvent): void {
    const { target, pointerId } = event;
    if (!(target instanceof Element) || !target.closest(BOARD) || target.closest(CONTROLS)) return;
    // The tap that plays again must not turn the new game's first piece.
    if (!this.isPlayedByPerson() || this.engine.phase() === 'over') return;
    const cell = this.host.getBoundingClientRect().width / VISIBLE.width;
    if (cell > 0) this.fingers.set(pointerId, { cell, gesture: landed(sampleOf(event, cell)) });
  }

  private move(event: PointerEvent): void {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    const { gesture, inputs } = dragged(finger.gesture, sampleOf(event, finger.cell));
    this.fingers.set(event.pointerId, { ...finger, gesture });
    inputs.forEach(this.stage.send);
  }

  private lift(event: PointerEvent): void {
    const finger = this.fingers.get(event.pointerId);
    this.fingers.delete(event.pointerId);
    const input = finger && lifted(finger.gesture, sampleOf(event, finger.cell));
    // As with the key, a hard drop only starts a waiting game.
    if (input === 'drop' && this.engine.phase() === 'ready') this.stage.start();
    else if (input) this.stage.send(input);
  }

  private spendAll(): void {
    for (const [id, finger] of this.fingers) {
      this.fingers.set(id, { ...finger, gesture: { ...finger.gesture, isSpent: true } });
    }
  }
}
