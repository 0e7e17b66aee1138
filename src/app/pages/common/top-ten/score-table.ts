/** A ranked list of scores as a plain table, with one row marked, links to replays, and edit buttons. */
import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
} from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import type { Entry } from '@app/data/leaderboard/entry';
import { shownName } from '@app/data/leaderboard/names';
import { pointsText } from '@app/data/leaderboard/points-text';
import { injectLiveReading } from '@app/data/runs/live-reading';
import { Icon } from '@app/shared/icons/icon';
import mdiPencilOutline from '@mdi/svg/svg/pencil-outline.svg';
import mdiPlayCircle from '@mdi/svg/svg/play-circle.svg';
import mdiTrashCanOutline from '@mdi/svg/svg/trash-can-outline.svg';

const LABELS = {
  watch: (rank: number) => $localize`Watch replay of rank ${rank}:rank:`,
  rename: (rank: number) => $localize`Rename rank ${rank}:rank:`,
  remove: (rank: number) => $localize`Remove rank ${rank}:rank:`,
};

@Component({
  selector: 'app-score-table',
  imports: [Icon, MatIconButton, RouterLink],
  templateUrl: './score-table.html',
  styleUrl: './score-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreTable {
  readonly entries = input.required<readonly Entry[]>();
  readonly caption = input($localize`Top 10`);
  readonly markedId = input<string>();
  readonly editable = input(false, { transform: booleanAttribute });
  readonly rename = output<Entry>();
  readonly remove = output<Entry>();

  private readonly keptRuns = injectLiveReading(this.entries, (library, entries) =>
    library.among(entries.map(({ id }) => id)),
  );
  protected readonly idsWithReplay = computed(
    () => new Set(this.keptRuns()?.data.map(({ id }) => id)),
  );
  protected readonly hasReplays = computed(() =>
    this.entries().some(({ id }) => this.idsWithReplay().has(id)),
  );
  protected readonly watchIcon = mdiPlayCircle;
  protected readonly shownName = shownName;
  protected readonly pointsText = pointsText;
  protected readonly labels = LABELS;
  protected readonly renameIcon = mdiPencilOutline;
  protected readonly removeIcon = mdiTrashCanOutline;
}
