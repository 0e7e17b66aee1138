/** The patrols. They change on every tick, which as backgrounds of cells would repaint their rows. */
import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  ViewEncapsulation,
} from '@angular/core';
import { DIRECTIONS, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { patrolsOn, unpackPatrol } from '@games/snake/mechanics/patrols';
import { injectBoardFeed } from './board-feed';
import { placer } from './placing';

/** One that is about to step leans forward, on its other legs. */
function transformOf(board: Grid, at: Point): string {
  const { heading, isReady } = unpackPatrol(cellAt(board, at));
  const lean = isReady ? ' translateY(-25%) scaleX(-1)' : '';
  return `translate(${100 * at.x}%, ${100 * at.y}%) rotate(${90 * DIRECTIONS.indexOf(heading)}deg)${lean}`;
}

@Component({
  selector: 'app-beetles',
  template: '',
  styles: `
    @use 'overlay';

    app-beetles {
      @include overlay.cover(thing);

      div {
        position: absolute;
        width: var(--unit);
        height: var(--unit);
        background: var(--sprite-beetle) center / 100% 100%;
        will-change: transform;
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Beetles {
  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const place = placer(() => host);
    injectBoardFeed(({ view: { board } }) =>
      place(patrolsOn(board).map((at) => transformOf(board, at))),
    );
  }
}
