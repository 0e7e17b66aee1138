/** What is in play in a custom game: a list, or where that would be too tall, a row of pictures. */
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Screen } from '@app/game/screen';
import type { SnakeTypes } from '@games/snake/core/state';
import { DEFAULT_MIX } from '@games/snake/settings';
import { tilesIn, type Tile } from './mechanics/tiles';
import { namedMixOf } from './named-mixes';
import { TileList } from './tile-list';

/** The longest list that is shown on any screen, and beside a tall board. */
const LIST = { anywhere: 3, withRoom: 6 };
const READING_MS = 4000;

@Component({
  selector: 'app-mix-briefing',
  imports: [TileList],
  template: `
    @if (tiles().length <= list.withRoom) {
      <app-tile-list [tiles]="tiles()" />
    }
    @if (hasRow()) {
      <div class="row" role="group" aria-label="In play" i18n-aria-label>
        <div class="pictures" [style.--count]="tiles().length">
          @for (tile of tiles(); track tile.id) {
            <button
              [attr.aria-label]="labelOf(tile)"
              [class.shown]="$index === shown().index"
              (click)="choose($index)"
              (focus)="choose($index)"
              (mouseenter)="choose($index)"
            >
              <img [src]="tile.picture" alt="" />
            </button>
          }
        </div>
        @for (tile of tiles(); track tile.id) {
          <p aria-hidden="true" [class.shown]="$index === shown().index" i18n>
            <strong>{{ tile.name }}:</strong> {{ tile.sentence }}
          </p>
        }
      </div>
    }
  `,
  styleUrl: './mix-briefing.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MixBriefing {
  readonly screen = input.required<Screen<SnakeTypes>>();

  protected readonly list = LIST;
  protected readonly tiles = computed(() => {
    const { settings } = this.screen();
    // The rule that a named mix is about comes first, since only one may be read.
    return tilesIn(settings, namedMixOf({ ...DEFAULT_MIX, ...settings })?.lead);
  });
  protected readonly hasRow = computed(() => this.tiles().length > LIST.anywhere);
  protected readonly shown = linkedSignal({
    source: this.tiles,
    computation: () => ({ index: 0, isChosen: false }),
  });

  constructor() {
    const { phase } = inject(GameEngineService);
    // The sentences take turns until one is chosen, which a gamepad cannot do.
    effect((onCleanup) => {
      const { index, isChosen } = this.shown();
      if (isChosen || !this.hasRow() || phase() !== 'ready') return;
      const next = { index: (index + 1) % this.tiles().length, isChosen };
      const timer = setTimeout(() => this.shown.set(next), READING_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  protected labelOf({ name, sentence }: Tile): string {
    return $localize`${name}:mechanic:: ${sentence}:rule:`;
  }

  protected choose(index: number): void {
    this.shown.set({ index, isChosen: true });
  }
}
