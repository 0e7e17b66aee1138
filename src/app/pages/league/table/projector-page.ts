/** A league in large type at `#/league/<id>/projector`. It follows what another tab adds. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { QrCode } from '../../common/qr-code/qr-code';
import { resultOf } from '../words/league-words';
import { injectLeague } from './inject-league';
import { NoLeague } from './no-league';

/** Up to ten rows take one column, and up to thirty take two. */
function layoutFor({ length }: readonly unknown[]): Record<string, number> {
  const columns = 1 + Number(length > 10) + Number(length > 30);
  return { '--columns': columns, '--rows': Math.ceil(length / columns) };
}

@Component({
  selector: 'app-projector-page',
  imports: [MatButton, NoLeague, QrCode, RouterLink],
  template: `
    @if (league(); as league) {
      <div class="screen">
        <header>
          <h1>
            <bdi>{{ league.names.title }}</bdi>
          </h1>
          @if (league.names.game !== league.names.title) {
            <p>
              <bdi>{{ league.names.game }}</bdi>
            </p>
          }
        </header>
        @if (league.standings.length > 0) {
          <ol
            aria-label="League table"
            i18n-aria-label
            tabindex="0"
            [style]="layoutFor(league.standings)"
          >
            @for (row of league.standings; track row.name) {
              <li>
                <span class="rank" [attr.data-rank]="row.rank">{{ row.rank }}</span>
                <span class="name"
                  ><bdi>{{ row.name }}</bdi></span
                >
                <strong>{{ resultOf(row, league.ranking) }}</strong>
              </li>
            }
          </ol>
        } @else {
          <p class="empty" i18n>No results yet</p>
        }
        <div class="invitation">
          <app-qr-code [link]="league.link" />
          <p i18n>Scan to play</p>
          <a matButton [routerLink]="['/league', league.id]" data-pad-up data-pad-start i18n
            >Back to the league</a
          >
        </div>
      </div>
    } @else {
      <app-no-league />
    }
  `,
  styleUrl: './projector-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProjectorPage {
  protected readonly league = injectLeague();
  protected readonly resultOf = resultOf;
  protected readonly layoutFor = layoutFor;
}
