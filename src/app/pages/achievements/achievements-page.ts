/** The page at `#/achievements`: what a player has earned, and their lifetime figures. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { Icon } from '@app/shared/icons/icon';
import mdiChartBar from '@mdi/svg/svg/chart-bar.svg';
import mdiMedal from '@mdi/svg/svg/medal.svg';
import mdiPalette from '@mdi/svg/svg/palette.svg';
import mdiStar from '@mdi/svg/svg/star.svg';
import { AchievementsService } from '../common/achievements/achievements.service';
import { ALL_STARS } from '../common/achievements/career';
import { SKIN_PRIZES } from '../common/achievements/skin-prizes';
import { AchievementTile } from './achievement-tile';
import { LifetimeFigures } from './lifetime-figures';

@Component({
  selector: 'app-achievements-page',
  imports: [AchievementTile, Icon, LifetimeFigures, MatButton, RouterLink],
  templateUrl: './achievements-page.html',
  styleUrl: './achievements-page.scss',
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AchievementsPage {
  private readonly stars = inject(AdventureProgressService).totalStars;
  protected readonly achievements = inject(AchievementsService);

  protected readonly icons = { mdiChartBar, mdiPalette };
  protected readonly totals = computed(() => {
    const { earned, standings, skinLocks } = this.achievements;
    const skins = SKIN_PRIZES.length;
    return [
      {
        label: $localize`Achievements`,
        icon: mdiMedal,
        count: earned().length,
        of: standings().length,
      },
      { label: $localize`Stars`, icon: mdiStar, count: this.stars(), of: ALL_STARS },
      {
        label: $localize`Skins earned`,
        icon: mdiPalette,
        count: skins - skinLocks().size,
        of: skins,
      },
    ];
  });

  protected goTo(heading: HTMLElement): void {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }
}
