/** The page at `#/league`: the leagues that this browser keeps, and the form for a new one. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { LeaguesService } from '@app/data/leagues/leagues.service';
import { bestOfEachName } from '@app/data/leagues/standings';
import { dayOf } from '@app/shared/formatting/dates';
import { icu } from '@app/shared/formatting/icu';
import { UndoButton } from '@app/shared/messages/undo-button';
import { injectLeagueNames } from '../words/league-names';
import { NewLeagueForm } from './new-league-form';

@Component({
  selector: 'app-leagues-page',
  imports: [NewLeagueForm, RouterLink, UndoButton],
  template: `
    <header class="actions">
      <h1 i18n>Leagues</h1>
      <app-undo-button />
    </header>
    <ol class="note">
      <li i18n>Pick a game, and send its link to your class or your office.</li>
      <li i18n>Everyone plays it, and sends back a result link.</li>
      <li i18n>
        Paste the whole chat here. Each run is played through again, and goes into one table.
      </li>
    </ol>
    <app-new-league-form />
    @if (rows().length > 0) {
      <h2 i18n>Your leagues</h2>
      <ul>
        @for (row of rows(); track row.id) {
          <li>
            <a class="card" [routerLink]="['/league', row.id]">
              <bdi>{{ row.title }}</bdi>
              <span class="note"
                ><bdi>{{ row.game }}</bdi> · {{ row.players }} · {{ row.day }}</span
              >
            </a>
          </li>
        }
      </ul>
    }
  `,
  styles: `
    h1 {
      margin-inline-end: auto;
    }
    ol {
      padding-inline-start: 1.25rem;
      font: var(--mat-sys-body-large);
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
      gap: 0.75rem;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    a {
      display: grid;
      font: 600 1.25rem var(--font-display);
      overflow-wrap: anywhere;
      text-decoration: none;
    }
  `,
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeaguesPage {
  private readonly leagues = inject(LeaguesService).stored.value;
  private readonly namesOf = injectLeagueNames(this.leagues);

  protected readonly rows = computed(() =>
    Object.entries(this.leagues())
      .sort(([, a], [, b]) => b.created - a.created)
      .map(([id, league]) => ({
        id,
        ...this.namesOf(id, league),
        players: icu($localize`{count, plural, one {# player} other {# players}}`, {
          count: bestOfEachName(league).length,
        }),
        day: dayOf(league.created),
      })),
  );
}
