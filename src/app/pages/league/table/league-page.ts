/** The organiser's page at `#/league/<id>`: the invitation, the way in for results, and the table. */
import { ChangeDetectionStrategy, Component, DestroyRef, DOCUMENT, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Router, RouterLink } from '@angular/router';
import { withoutName } from '@app/data/leagues/league-edits';
import { LeaguesService } from '@app/data/leagues/leagues.service';
import { csvOf } from '@app/shared/files/csv';
import { download } from '@app/shared/files/download';
import { Icon } from '@app/shared/icons/icon';
import { isolate } from '@app/shared/language/isolate';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { UndoButton } from '@app/shared/messages/undo-button';
import mdiDownload from '@mdi/svg/svg/download.svg';
import mdiPresentation from '@mdi/svg/svg/presentation.svg';
import { csvRowsOf, leagueFileName, RANKING_SENTENCES } from '../words/league-words';
import { injectLeague, type ShownLeague } from './inject-league';
import { InvitationCard } from './invitation-card';
import { NoLeague } from './no-league';
import { ResultsIntake } from './results-intake';
import { StandingsTable } from './standings-table';

@Component({
  selector: 'app-league-page',
  imports: [
    Icon,
    InvitationCard,
    MatButton,
    NoLeague,
    ResultsIntake,
    RouterLink,
    StandingsTable,
    UndoButton,
  ],
  templateUrl: './league-page.html',
  styles: `
    h1 {
      overflow-wrap: anywhere;
    }
    header > div,
    .table h2 {
      margin-inline-end: auto;
    }
    .steps {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
      gap: 1rem;
    }
    .proof {
      display: grid;
      gap: 0.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeaguePage {
  private readonly feedback = inject(FeedbackService);
  private readonly router = inject(Router);
  private readonly location = inject(DOCUMENT).location;

  protected readonly leagues = inject(LeaguesService);
  protected readonly league = injectLeague();
  protected readonly rankingSentences = RANKING_SENTENCES;
  protected readonly icons = { mdiDownload, mdiPresentation };

  constructor() {
    // A message about this table would cover a replay or the projector's view.
    inject(DestroyRef).onDestroy(() => this.feedback.dismiss());
  }

  protected exportCsv(league: ShownLeague): void {
    const text = csvOf(csvRowsOf(league, this.location.href));
    download(
      `${leagueFileName(league.title || league.address.mode)}.csv`,
      new Blob([text], { type: 'text/csv' }),
    );
  }

  protected removeName({ id }: ShownLeague, name: string): void {
    const change = this.leagues.change(id, (league) => withoutName(league, name));
    this.feedback.changed($localize`Removed “${isolate(name)}:name:” from the table.`, change);
  }

  protected async delete({ id, names }: ShownLeague): Promise<void> {
    await this.router.navigate(['/league']);
    const message = $localize`Deleted the league “${isolate(names.title)}:title:”.`;
    this.feedback.changed(message, this.leagues.remove(id));
  }
}
