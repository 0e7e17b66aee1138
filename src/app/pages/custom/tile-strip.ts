/** The pictures of a mix's mechanics, small and in a row. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { tilesIn } from '@app/screens/snake/mechanics/tiles';
import type { Mix } from '@app/screens/snake/mix';

@Component({
  selector: 'app-tile-strip',
  template: `
    @for (tile of tiles(); track tile.id) {
      <img [src]="tile.picture" [alt]="tile.name" [title]="tile.name" />
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: 2px;
      min-width: 0;
      overflow: hidden;
    }
    img {
      width: var(--tile-size);
      min-width: 0;
      height: var(--tile-size);
      border-radius: calc(var(--tile-size) / 4.5);
      object-fit: cover;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TileStrip {
  readonly mix = input.required<Mix>();

  protected readonly tiles = computed(() => tilesIn(this.mix()));
}
