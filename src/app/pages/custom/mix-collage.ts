/** A mix as one square, made of the pictures of its mechanics. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { tilesIn } from '@app/screens/snake/mechanics/tiles';
import type { Mix } from '@app/screens/snake/mix';

@Component({
  selector: 'app-mix-collage',
  template: `
    @for (tile of tiles(); track tile.id) {
      <img [src]="tile.picture" alt="" draggable="false" />
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
      gap: 1px;
      aspect-ratio: 1;
      overflow: hidden;
      border-radius: 0.8125rem;
    }
    img {
      width: 100%;
      height: 100%;
      object-fit: cover;

      &:first-child:nth-last-child(-n + 3),
      &:nth-child(2):last-child {
        grid-row: span 2;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MixCollage {
  /** It has two to four mechanics. */
  readonly mix = input.required<Mix>();

  protected readonly tiles = computed(() => tilesIn(this.mix()));
}
