/** One achievement: what to do, how far the player has come, and a link to where it is earned. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { dayOf } from '@app/shared/formatting/dates';
import { LocalNumberPipe } from '@app/shared/formatting/number.pipe';
import { Icon } from '@app/shared/icons/icon';
import mdiCheckBold from '@mdi/svg/svg/check-bold.svg';
import type { AchievementStanding } from '../common/achievements/achievements.service';

@Component({
  selector: 'app-achievement-tile',
  imports: [Icon, LocalNumberPipe, RouterLink],
  template: `
    @let it = standing();
    <span class="medal"><app-icon [svg]="it.icon" /></span>
    <h3>
      <a [routerLink]="it.link.path" [queryParams]="it.link.query">{{ it.name }}</a>
    </h3>
    <p class="note">{{ it.sentence }}</p>
    <p class="state">
      @if (it.isEarned) {
        <app-icon [svg]="checkIcon" />
        @if (it.earnedAt) {
          <ng-container i18n>Earned {{ dayOf(it.earnedAt) }}</ng-container>
        } @else {
          <ng-container i18n>Earned</ng-container>
        }
      } @else if (it.goal > 1) {
        <span class="bar"><span [style.width.%]="(100 * it.progress) / it.goal"></span></span>
        <ng-container i18n
          >{{ it.progress | localNumber }} of {{ it.goal | localNumber }}</ng-container
        >
      } @else {
        <ng-container i18n>Not earned yet</ng-container>
      }
    </p>
  `,
  styleUrl: './achievement-tile.scss',
  host: { '[class.earned]': 'standing().isEarned' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AchievementTile {
  readonly standing = input.required<AchievementStanding>();

  protected readonly checkIcon = mdiCheckBold;
  protected readonly dayOf = dayOf;
}
