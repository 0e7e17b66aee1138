/**
 * One snake's head and tail over the board, following the frames without change detection. Without
 * smooth motion the cells draw both ends, and this shows only a head that has hit something.
 */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { Snapshot } from '@engine/runtime/protocol';
import type { SnakeTypes } from '@games/snake/core/state';
import type { Observable } from 'rxjs';
import { SnakeEnds } from './snake-ends';

/** The part of a frame that drawing needs. */
export type SnakePicture = Pick<Snapshot<SnakeTypes>, 'view' | 'tick' | 'interval'>;

@Component({
  selector: 'app-snake-figure',
  templateUrl: './snake-figure.html',
  styleUrl: './snake-figure.scss',
  host: { '[style.color]': '"var(--player-" + player() + ")"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SnakeFigure {
  readonly player = input.required<number>();
  readonly frames = input.required<Observable<SnakePicture>>();
  readonly isSmooth = input.required<boolean>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly head = viewChild.required<ElementRef<HTMLElement>>('head');
  private readonly face = viewChild.required<ElementRef<HTMLElement>>('face');
  private readonly tail = viewChild.required<ElementRef<HTMLElement>>('tail');
  private readonly tip = viewChild.required<ElementRef<HTMLElement>>('tip');

  constructor() {
    afterRenderEffect((onCleanup) => {
      const [player, isSmooth] = [this.player(), this.isSmooth()];
      const ends = new SnakeEnds({
        head: this.head().nativeElement,
        face: this.face().nativeElement,
        tail: this.tail().nativeElement,
        tip: this.tip().nativeElement,
      });
      let shownTick = NaN;
      const drawing = this.frames().subscribe(({ view, tick, interval }) => {
        const snake = view.snakes[player];
        const isShown = !!snake && (isSmooth || !!snake.crash || snake.stopped);
        // A snake is put in its place to rest, and has not crawled there.
        const slides = isSmooth && tick === shownTick + 1 && !snake?.resting;
        this.host.hidden = !isShown;
        if (isShown) ends.show(snake, view.board, slides ? interval : null);
        shownTick = tick;
      });
      onCleanup(() => drawing.unsubscribe());
    });
  }
}
