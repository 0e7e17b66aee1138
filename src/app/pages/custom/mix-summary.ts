/** The mix as it stands: its preview, its name and best, what is wrong with it, and the way to play it. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { SavedMixesService } from '@app/data/mixes/saved-mixes.service';
import { ResultsService } from '@app/data/results/results.service';
import { customScreen, nameOf } from '@app/screens/snake/custom';
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { tilesIn } from '@app/screens/snake/mechanics/tiles';
import { queryOf } from '@app/screens/snake/mix';
import { TileList } from '@app/screens/snake/tile-list';
import { raceTime } from '@app/shared/formatting/clock-time';
import { listWithAnd } from '@app/shared/formatting/lists';
import { LocalNumberPipe } from '@app/shared/formatting/number.pipe';
import { Icon } from '@app/shared/icons/icon';
import { showWorld } from '@app/stage/worlds/world.service';
import { idOf } from '@games/snake/core/mechanic';
import mdiPlay from '@mdi/svg/svg/play.svg';
import { MixDraftService } from './mix-draft.service';
import { playableIn } from './mix-edits';
import { MixPreview } from './mix-preview';
import { TileStrip } from './tile-strip';
import { wallTileOf } from './wall-tile';

@Component({
  selector: 'app-mix-summary',
  imports: [Icon, LocalNumberPipe, MatButton, MixPreview, RouterLink, TileList, TileStrip],
  templateUrl: './mix-summary.html',
  styleUrl: './mix-summary.scss',
  host: { role: 'region', '[attr.aria-label]': 'label' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MixSummary {
  private readonly results = inject(ResultsService);
  private readonly saved = inject(SavedMixesService).stored.value;

  protected readonly draft = inject(MixDraftService);
  protected readonly label = $localize`Your mix`;
  protected readonly playIcon = mdiPlay;
  protected readonly screen = computed(() => customScreen(this.draft.playable()));
  protected readonly name = computed(() => nameOf(this.draft.playable(), this.saved()));
  protected readonly raceTime = raceTime;
  protected readonly fastest = computed(() => this.results.fastestOf(this.screen().scoring));
  protected readonly best = computed(() => this.results.bestOf(this.screen().scoring));
  protected readonly tiles = computed(() => tilesIn(this.draft.playable()));
  protected readonly overview = computed(() => {
    const names = listWithAnd(this.tiles().map(({ name }) => name));
    return $localize`${names}:mechanics:. ${this.screen().goal}:goal:`;
  });
  protected readonly pointedAt = computed(() => {
    const ui = MIXABLE_UIS.find(({ rules }) => idOf(rules) === this.draft.pointedAt());
    return ui && wallTileOf(this.draft.mix(), ui);
  });

  constructor() {
    const world = computed(() => this.screen().world);
    showWorld(world);
  }

  protected mend(): void {
    this.draft.show(queryOf(playableIn(this.draft.query())));
  }
}
