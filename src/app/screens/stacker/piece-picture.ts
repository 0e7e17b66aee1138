/** A small picture of a piece, for the hold box and the preview. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { cellsOf, type Shape } from '@games/stacker/pieces';

@Component({
  selector: 'app-piece-picture',
  template: `
    @for (area of areas(); track $index) {
      <span [style.grid-area]="area"></span>
    }
  `,
  styles: `
    @use 'blocks';

    :host {
      display: grid;
      place-content: center;
    }
    span {
      @include blocks.solid;

      width: var(--side);
      height: var(--side);
    }
  `,
  host: { role: 'img', '[attr.aria-label]': 'shape()', '[attr.data-look]': 'shape()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PiecePicture {
  readonly shape = input.required<Shape>();

  /** Grid lines count from 1. */
  protected readonly areas = computed(() =>
    cellsOf({ shape: this.shape(), rotation: 0, x: 1, y: 1 }).map(({ x, y }) => `${y} / ${x}`),
  );
}
