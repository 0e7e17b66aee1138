/**
 * The dark: a black sheet with a white disc for each light, which is multiplied with the board.
 * A tick only moves the discs. They step and do not glide, which would double what a tick costs.
 */
import {
  ChangeDetectionStrategy,
  Component,
  viewChild,
  ViewEncapsulation,
  type ElementRef,
} from '@angular/core';
import type { Light } from '@games/snake/mechanics/dark/lights';
import { injectBoardFeed } from './board-feed';
import { placer } from './placing';

/** The side of a disc before it is scaled, in cells. The style sheet has the same number. */
const DISC_CELLS = 4;
/** A light fades out over this far beyond its radius, so that the last lit cells show whole. */
const FRINGE = 0.9;

function transformOf({ at, radius }: Light): string {
  const shift = (place: number): string => `${(100 * (place + 0.5)) / DISC_CELLS - 50}%`;
  return `translate(${shift(at.x)}, ${shift(at.y)}) scale(${(2 * (radius + FRINGE)) / DISC_CELLS})`;
}

@Component({
  selector: 'app-darkness',
  template: '<div #sheet class="sheet"></div><div class="lamplight"></div>',
  styles: `
    @use 'overlay';

    // Without it, a lit cell of a black ground would look like an unlit one.
    app-darkness .lamplight {
      @include overlay.cover(ground);

      background: rgb(255 224 160 / 13%);
    }

    app-darkness .sheet {
      @include overlay.cover(dark);

      background: black;
      mix-blend-mode: multiply;

      &:empty {
        opacity: 0;
      }

      div {
        position: absolute;
        width: calc(4 * var(--unit));
        height: calc(4 * var(--unit));
        background: radial-gradient(
          closest-side,
          #fff 62%,
          rgb(255 255 255 / 55%) 82%,
          transparent
        );
        will-change: transform;
      }
    }

    .smooth app-darkness .sheet:empty {
      transition: opacity 600ms;
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Darkness {
  private readonly sheet = viewChild.required<ElementRef<HTMLElement>>('sheet');
  private readonly place = placer(() => this.sheet().nativeElement);

  constructor() {
    injectBoardFeed(({ view: { lights = [] } }) => this.place(lights.map(transformOf)));
  }
}
