/** A named mix as one square: the picture of its leading mechanic, with the others small along its foot. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { tilesIn } from '@app/screens/snake/mechanics/tiles';
import type { NamedMix } from '@app/screens/snake/named-mixes';

@Component({
  selector: 'app-mix-collage',
  template: `
    @for (tile of tiles(); track tile.id) {
      <img [src]="tile.picture" alt="" draggable="false" />
    }
  `,
  styles: `
    :host {
      position: relative;
      display: grid;
      grid-template: minmax(0, 3fr) minmax(0, 1fr) / repeat(4, minmax(0, 1fr));
      aspect-ratio: 1;
      overflow: hidden;
      border-radius: 0.8125rem;
    }
    img {
      position: relative;
      grid-row: 2;
      width: 100%;
      height: 100%;
      border-radius: 25%;
      box-shadow: 0 0 0 1.5px var(--mat-sys-surface-bright);
    }
    img:first-child {
      position: absolute;
      grid-row: auto;
      border-radius: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MixCollage {
  /** It has two to four mechanics. */
  readonly named = input.required<NamedMix>();

  protected readonly tiles = computed(() => tilesIn(this.named().mix, this.named().lead));
}
