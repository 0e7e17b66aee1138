/** Before a level starts: its hint, its stars, the mechanics that it switches on, and its author's run. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Screen } from '@app/game/screen';
import type { SnakeTypes } from '@games/snake/core/state';
import { DEFAULT_SETTINGS } from '@games/snake/defaults';
import { tilesIn } from '../mechanics/tiles';
import { TileList } from '../tile-list';
import { AuthorsRun } from './authors-run';
import { hintOf, nameOf } from './level-words';
import { StarGoals } from './star-goals';
import type { WithLevel } from './with-level';

/** More would push the buttons off a phone. */
const MOST_TILES = 2;

@Component({
  selector: 'app-level-briefing',
  imports: [AuthorsRun, StarGoals, TileList],
  template: `
    @let level = screen().level;
    @if (level.name) {
      <!-- On an upright screen the panel shows no heading. -->
      <p class="name" aria-hidden="true">
        <bdi>{{ nameOf(level) }}</bdi>
      </p>
    }
    @if (level.hint) {
      <p>
        <bdi>{{ hintOf(level) }}</bdi>
      </p>
    } @else if (tiles().length > mostTiles) {
      <p>
        @for (tile of tiles(); track tile.id) {
          <img [src]="tile.picture" [alt]="tile.name" [title]="tile.sentence" />
        }
      </p>
    } @else if (tiles().length > 0) {
      <app-tile-list [tiles]="tiles()" />
    }
    @if (level.starGoals.length > 0) {
      <app-star-goals [level]="level" />
    }
    @if (level.solution; as solution) {
      <app-authors-run [level]="level" [solution]="solution" />
    }
  `,
  styles: `
    :host {
      display: grid;
      flex: none;
      gap: 0.25rem;
      width: 100%;
      font-size: 0.875rem;

      --tile-size: 1.875rem;
    }
    p {
      margin: 0;
      line-height: 1.25;
      overflow-wrap: anywhere;
    }
    .name {
      display: none;
      font-weight: 600;
    }
    img {
      width: var(--tile-size);
      margin: 1px;
      border-radius: 22%;
    }
    @container play (orientation: portrait) {
      :host {
        justify-content: center;
        justify-items: center;
      }
      .name {
        display: block;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelBriefing {
  readonly screen = input.required<Screen<SnakeTypes> & WithLevel>();

  protected readonly nameOf = nameOf;
  protected readonly hintOf = hintOf;
  protected readonly mostTiles = MOST_TILES;
  /** What is painted on the map shows itself. */
  protected readonly tiles = computed(() =>
    tilesIn({ ...DEFAULT_SETTINGS, ...this.screen().level.options }),
  );
}
