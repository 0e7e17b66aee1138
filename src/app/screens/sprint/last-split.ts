/** Beside the board: the time to beat, and from the first mark on how the latest split went. */
import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { exactTime } from '@app/shared/formatting/clock-time';
import { Icon } from '@app/shared/icons/icon';
import mdiTrophy from '@mdi/svg/svg/trophy.svg';
import { injectSplits } from './inject-splits';
import { SplitGap } from './split-gap';

@Component({
  selector: 'app-last-split',
  imports: [Icon, SplitGap],
  template: `
    @if (last(); as split) {
      <p class="page-direction">
        <small i18n="split after so many foods or lines|">At {{ split.mark }}:</small>
        {{ exactTime(split.ms ?? 0) }}
        @if (split.gapMs !== undefined || split.isBestSegment) {
          <app-split-gap [split]="split" />
        }
      </p>
    } @else if (bestMs(); as ms) {
      <p class="page-direction">
        <app-icon [svg]="trophy" /><span class="cdk-visually-hidden"
          ><ng-container i18n>Best time</ng-container>{{ ' ' }}</span
        >
        {{ exactTime(ms) }}
      </p>
    }
  `,
  styles: `
    @use '../snake/mechanics/gauge';

    p {
      @include gauge.pill;

      position: relative;
      margin: 0;
    }
    app-split-gap {
      margin-inline-end: -0.4em;
      line-height: 1.35;
    }
  `,
  host: { 'aria-live': 'polite', 'aria-atomic': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LastSplit {
  private readonly splits = injectSplits();

  protected readonly trophy = mdiTrophy;
  protected readonly exactTime = exactTime;
  protected readonly last = computed(() => this.splits().findLast(({ ms }) => ms !== undefined));
  protected readonly bestMs = computed(() => this.splits().at(-1)?.bestMs);
}
