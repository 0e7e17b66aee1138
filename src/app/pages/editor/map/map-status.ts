/** Under the map: what is wrong with the level, or else its goal, and the zoom. */
import { ChangeDetectionStrategy, Component, computed, inject, output } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatMenuModule } from '@angular/material/menu';
import { flawSentence, goalSentence } from '@app/screens/snake/level/level-words';
import { CoveringMenu } from '@app/shared/cover/covering-menu';
import { icu } from '@app/shared/formatting/icu';
import { Icon } from '@app/shared/icons/icon';
import type { Flaw } from '@games/snake/level/flaws';
import { startsOf } from '@games/snake/level/model/contents';
import mdiAlert from '@mdi/svg/svg/alert.svg';
import mdiFlagCheckered from '@mdi/svg/svg/flag-checkered.svg';
import mdiMagnifyMinusOutline from '@mdi/svg/svg/magnify-minus-outline.svg';
import mdiMagnifyPlusOutline from '@mdi/svg/svg/magnify-plus-outline.svg';
import mdiTrophy from '@mdi/svg/svg/trophy.svg';
import { CameraService, ZOOM_STEP } from '../draft/camera.service';
import { DraftService } from '../draft/draft.service';

@Component({
  selector: 'app-map-status',
  imports: [CoveringMenu, Icon, MatIconButton, MatMenuModule],
  templateUrl: './map-status.html',
  styleUrl: './map-status.scss',
  host: { '[class.fatal]': 'draft.fatalFlaws().length > 0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MapStatus {
  readonly flawChosen = output<Flaw>();

  protected readonly draft = inject(DraftService);
  protected readonly camera = inject(CameraService);
  protected readonly zoomStep = ZOOM_STEP;
  protected readonly flawSentence = flawSentence;
  protected readonly icons = {
    mdiAlert,
    mdiFlagCheckered,
    mdiMagnifyMinusOutline,
    mdiMagnifyPlusOutline,
    mdiTrophy,
  };
  protected readonly moreLabel = computed(() =>
    icu($localize`{count, plural, one {+# more to fix} other {+# more to fix}}`, {
      count: this.draft.flaws().length - 1,
    }),
  );
  protected readonly goal = computed(() => {
    const level = this.draft.level();
    return goalSentence(level, startsOf(level).length > 1);
  });
}
