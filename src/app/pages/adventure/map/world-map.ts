/** One world of the map: its landscape, its sign, and its levels along the road. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { ADVENTURE_LEVELS } from '@app/catalogue/adventure/adventure-levels';
import { lockOnWorld, starsAt } from '@app/catalogue/adventure/unlocking';
import {
  LEVELS_PER_WORLD,
  placesIn,
  STARS_PER_LEVEL,
  type AdventureWorld,
  type Place,
} from '@app/catalogue/adventure/worlds';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { Icon } from '@app/shared/icons/icon';
import { itemAt } from '@engine/lists';
import mdiLock from '@mdi/svg/svg/lock.svg';
import { StarIcon } from '../stars/star-icon';
import { demandOf, starTally } from '../words/adventure-words';
import { LANDSCAPES } from './art/landscapes';
import { layoutOf, type MapShape } from './art/road';
import { worldPicture } from './art/world-picture';
import { LevelStop } from './level-stop';
import { MapSnake } from './map-snake';

@Component({
  selector: 'app-world-map',
  imports: [Icon, LevelStop, MapSnake, StarIcon],
  template: `
    <div class="land" [style]="style()">
      @let head = current();
      @if (!head || head.world.number >= world().number) {
        <app-map-snake
          [layout]="layout()"
          [facing]="head && head.world === world() ? head.number : null"
        />
      }
      <header>
        <h2 class="page-direction">
          <small
            ><ng-container i18n>World {{ world().number }}</ng-container
            >{{ ' ' }}</small
          >{{ world().name }}
        </h2>
        @if (lock(); as lock) {
          <p class="gate page-direction"><app-icon [svg]="lockIcon" />{{ demandOf(lock) }}</p>
        } @else {
          <p>
            <app-star /><span class="tally" aria-hidden="true">{{ stars() }} / {{ allStars }}</span>
            <span class="cdk-visually-hidden">{{ starTally(stars(), allStars) }}</span>
          </p>
        }
      </header>
      <ol>
        @for (stop of stops(); track stop.entry.id) {
          <li [style.left.%]="stop.left" [style.top.%]="stop.top">
            <app-level-stop [entry]="stop.entry" [isCurrent]="stop.entry.id === head?.id" />
          </li>
        }
      </ol>
    </div>
  `,
  styleUrl: './world-map.scss',
  host: { class: 'own-colours' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorldMap {
  readonly world = input.required<AdventureWorld>();
  readonly shape = input.required<MapShape>();
  /** Where the player goes on, in any world. There is none once every star is earned. */
  readonly current = input.required<Place | undefined>();

  private readonly progress = inject(AdventureProgressService).stored.value;

  protected readonly lockIcon = mdiLock;
  protected readonly demandOf = demandOf;
  protected readonly starTally = starTally;
  protected readonly allStars = LEVELS_PER_WORLD * STARS_PER_LEVEL;
  protected readonly layout = computed(() => layoutOf(this.world().number, this.shape()));
  protected readonly lock = computed(() => lockOnWorld(this.world(), this.progress()));
  protected readonly stars = computed(() =>
    placesIn(this.world()).reduce((sum, place) => sum + starsAt(place, this.progress()), 0),
  );

  protected readonly style = computed(() => {
    const [landscape, layout] = [LANDSCAPES[this.world().look], this.layout()];
    return {
      'aspect-ratio': `${layout.width} / ${layout.height}`,
      '--u': `${100 / layout.width}cqw`,
      '--button': landscape.button,
      '--day': worldPicture(landscape, layout, 'day'),
      '--night': worldPicture(landscape, layout, 'night'),
    };
  });

  protected readonly stops = computed(() => {
    const { stops, width, height } = this.layout();
    return ADVENTURE_LEVELS.filter(({ world }) => world === this.world()).map((entry) => {
      const { x, y } = itemAt(stops, entry.number);
      return { entry, left: (100 * x) / width, top: (100 * y) / height };
    });
  });
}
