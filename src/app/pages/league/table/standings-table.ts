/** A league's table, with a replay for each row. */
import { ChangeDetectionStrategy, Component, inject, input, output, signal } from '@angular/core';
import { Router } from '@angular/router';
import { clockTime } from '@app/shared/formatting/clock-time';
import { Icon } from '@app/shared/icons/icon';
import { isolate } from '@app/shared/language/isolate';
import mdiClose from '@mdi/svg/svg/close.svg';
import mdiMoviePlay from '@mdi/svg/svg/movie-play.svg';
import { SENDER } from '../../common/sharing/replay-link';
import { ReplaySourcesService } from '../../common/sharing/replay-sources.service';
import { resultOf } from '../words/league-words';
import type { ShownLeague } from './inject-league';

/** Drawing hundreds of rows at once would hold up the page. */
const ROWS_AT_ONCE = 50;

// The buttons are plain ones, which are much quicker to make than Material's.
@Component({
  selector: 'app-standings-table',
  imports: [Icon],
  template: `
    <table aria-label="League table" i18n-aria-label>
      <thead>
        <tr>
          <th scope="col" i18n>Rank</th>
          <th scope="col" class="name" i18n>Name</th>
          <th scope="col" i18n>Result</th>
          <th scope="col" class="length" i18n>Duration</th>
          <th scope="col"><span class="cdk-visually-hidden" i18n>Actions</span></th>
        </tr>
      </thead>
      <tbody>
        @for (row of league().standings.slice(0, shownRows()); track row.name) {
          <tr>
            <td>
              <span class="rank" [attr.data-rank]="row.rank">{{ row.rank }}</span>
            </td>
            <th scope="row" class="name">
              <bdi>{{ row.name }}</bdi>
            </th>
            <td class="result">{{ resultOf(row, league().ranking) }}</td>
            <td class="length">{{ clockTime(row.ms) }}</td>
            <td class="tools">
              @if (row.code; as code) {
                <button
                  title="Watch"
                  i18n-title
                  [attr.aria-label]="watchLabel(row.name)"
                  (click)="watch(code, row.name)"
                >
                  <app-icon [svg]="icons.mdiMoviePlay" />
                </button>
              }
              <button
                title="Remove"
                i18n-title
                [attr.aria-label]="removeLabel(row.name)"
                (click)="removed.emit(row.name)"
              >
                <app-icon [svg]="icons.mdiClose" />
              </button>
            </td>
          </tr>
        }
      </tbody>
    </table>
    @if (league().standings.length > shownRows()) {
      <button class="more" (click)="shownRows.set(shownRows() + rowsAtOnce)" i18n>Show more</button>
    }
  `,
  styleUrl: './standings-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsTable {
  readonly league = input.required<ShownLeague>();
  /** The name whose results are to go. */
  readonly removed = output<string>();

  private readonly router = inject(Router);
  private readonly sources = inject(ReplaySourcesService);

  protected readonly rowsAtOnce = ROWS_AT_ONCE;
  protected readonly shownRows = signal(ROWS_AT_ONCE);
  protected readonly icons = { mdiClose, mdiMoviePlay };
  protected readonly resultOf = resultOf;
  protected readonly clockTime = clockTime;

  protected watchLabel(name: string): string {
    return $localize`Watch ${isolate(name)}:name:`;
  }

  protected removeLabel(name: string): string {
    return $localize`Remove ${isolate(name)}:name:`;
  }

  protected watch(code: string, name: string): void {
    const queryParams = { ...this.sources.queryFor(code), [SENDER]: name };
    void this.router.navigate(['/watch'], { queryParams });
  }
}
