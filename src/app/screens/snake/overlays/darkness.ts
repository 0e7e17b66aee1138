/**
 * The dark: a black sheet with a white disc for each light, which is multiplied with the board.
 * A tick only moves the discs, and the compositor does the rest.
 */
import {
  ChangeDetectionStrategy,
  Component,
  viewChild,
  ViewEncapsulation,
  type ElementRef,
} from '@angular/core';
import { itemAt } from '@engine/lists';
import type { Light } from '@games/snake/mechanics/dark/lights';
import { injectBoardFeed } from './board-feed';

/** The side of a disc before it is scaled, in cells. The style sheet has the same number. */
const DISC_CELLS = 4;
/** A light fades out over this far beyond its radius, so that the last lit cells show whole. */
const FRINGE = 0.9;
const USUAL_GLIDE_MS = 120;

function transformOf({ at, radius }: Light): string {
  const shift = (place: number): string => `${(100 * (place + 0.5)) / DISC_CELLS - 50}%`;
  return `translate(${shift(at.x)}, ${shift(at.y)}) scale(${(2 * (radius + FRINGE)) / DISC_CELLS})`;
}

function isBeside(a: Light, b: Light): boolean {
  return Math.abs(a.at.x - b.at.x) + Math.abs(a.at.y - b.at.y) <= 1;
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

    .smooth app-darkness .sheet {
      &:empty {
        transition: opacity 600ms;
      }

      div {
        transition: transform var(--glide) linear;
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Darkness {
  private readonly sheet = viewChild.required<ElementRef<HTMLElement>>('sheet');
  private shown: readonly Light[] = [];

  constructor() {
    injectBoardFeed(({ view, interval }) =>
      this.show(view.lights ?? [], interval || USUAL_GLIDE_MS),
    );
  }

  private show(lights: readonly Light[], stepMs: number): void {
    const sheet = this.sheet().nativeElement;
    while (sheet.children.length > lights.length) sheet.lastElementChild?.remove();
    while (sheet.children.length < lights.length) sheet.append(document.createElement('div'));
    sheet.querySelectorAll('div').forEach(({ style }, index) => {
      const [light, before] = [itemAt(lights, index), this.shown[index]];
      if (before && transformOf(before) === transformOf(light)) return;
      // A light that has jumped must not sweep across the board on its way.
      style.setProperty('--glide', `${before && isBeside(before, light) ? stepMs : 0}ms`);
      style.transform = transformOf(light);
    });
    this.shown = lights;
  }
}
