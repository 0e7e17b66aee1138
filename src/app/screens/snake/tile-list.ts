/** Mechanics one below the other, each as its picture and its rule. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Tile } from './mechanics/tiles';

@Component({
  selector: 'app-tile-list',
  template: `
    @for (tile of tiles(); track tile.id) {
      <div role="listitem">
        <img [src]="tile.picture" [alt]="tile.name" [title]="tile.name" />{{ tile.sentence }}
      </div>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: calc(var(--tile-size) / 8);
      align-content: start;
    }
    div {
      display: flex;
      gap: 0.5rem;
      align-items: center;
      line-height: 1.2;
      text-align: start;
    }
    img {
      flex: none;
      width: var(--tile-size);
      height: var(--tile-size);
      border-radius: 22%;
    }
  `,
  host: { role: 'list', '[attr.aria-label]': 'label' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TileList {
  readonly tiles = input.required<readonly Tile[]>();

  protected readonly label = $localize`In play`;
}
