/** Every split of a run against the best run's, with the best segments and their sum. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Screen } from '@app/game/screen';
import { exactTime } from '@app/shared/formatting/clock-time';
import { Icon } from '@app/shared/icons/icon';
import mdiStar from '@mdi/svg/svg/star.svg';
import { injectSplits } from './inject-splits';
import { SplitGap } from './split-gap';
import { sumOfBest } from './splits';

@Component({
  selector: 'app-splits-table',
  imports: [Icon, SplitGap],
  template: `
    <table aria-label="Splits" i18n-aria-label>
      <thead>
        <tr>
          <th scope="col">{{ screen().course?.counted }}</th>
          <th scope="col" i18n>Time</th>
          <th scope="col" i18n="gap to the best time|">To best</th>
          <th scope="col">
            <app-icon [svg]="star" /><ng-container i18n>Best segment</ng-container>
          </th>
        </tr>
      </thead>
      <tbody>
        @for (split of splits(); track split.mark) {
          <tr>
            <th scope="row">{{ split.mark }}</th>
            @if (split.ms !== undefined) {
              <td class="run">{{ timeOr(split.ms) }}</td>
            } @else if (split.bestMs !== undefined) {
              <td>
                <span class="cdk-visually-hidden"
                  ><ng-container i18n>To beat:</ng-container>{{ ' ' }}</span
                >{{ timeOr(split.bestMs) }}
              </td>
            } @else {
              <td>–</td>
            }
            <td><app-split-gap [split]="split" /></td>
            <td [class.run]="split.isBestSegment">{{ timeOr(split.bestSegmentMs) }}</td>
          </tr>
        }
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan="3" i18n>Sum of best segments</th>
          <td>{{ timeOr(sum()) }}</td>
        </tr>
      </tfoot>
    </table>
  `,
  styleUrl: './splits-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SplitsTable {
  readonly screen = input.required<Screen>();

  protected readonly star = mdiStar;
  protected readonly splits = injectSplits();
  protected readonly sum = computed(() => sumOfBest(this.splits()));

  protected timeOr(ms: number | undefined): string {
    return ms === undefined ? '–' : exactTime(ms);
  }
}
