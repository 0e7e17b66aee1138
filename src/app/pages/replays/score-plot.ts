/** The player's scores in one mode or mix, from the oldest kept run to the newest. */
import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { MatSelectModule } from '@angular/material/select';
import { pointsText } from '@app/data/leaderboard/points-text';
import { seriesOf, type RunSummary } from '@app/data/runs/kept-run';
import { injectLiveReading } from '@app/data/runs/live-reading';
import { dayOf, timeOf } from '@app/shared/formatting/dates';
import { icu } from '@app/shared/formatting/icu';
import { itemAt } from '@engine/lists';
import { plotOf } from './plot';
import { injectRunNames } from './run-names';

const MAX_PLOTTED = 100;

@Component({
  selector: 'app-score-plot',
  imports: [MatSelectModule],
  templateUrl: './score-plot.html',
  styleUrl: './score-plot.scss',
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScorePlot {
  /** The latest run of each series, the newest first, and at least one. */
  readonly latestRuns = input.required<readonly RunSummary[]>();

  private readonly nameOf = injectRunNames();

  protected readonly modes = computed(() =>
    this.latestRuns().map((run) => ({ series: seriesOf(run), name: this.nameOf(run).full })),
  );
  /** At first, the one that was played last. */
  protected readonly series = linkedSignal<readonly { series: string }[], string>({
    source: this.modes,
    computation: (modes, previous) =>
      (modes.find(({ series }) => series === previous?.value) ?? itemAt(modes, 0)).series,
  });
  private readonly name = computed(
    () => this.modes().find(({ series }) => series === this.series())?.name ?? '',
  );
  private readonly runs = injectLiveReading(this.series, (library, series) =>
    library.latestIn(series, MAX_PLOTTED),
  );
  private readonly plotted = computed(() => this.runs()?.data.toReversed() ?? []);
  private readonly scores = computed(() => this.plotted().map(({ score }) => score));

  protected readonly plot = computed(() => plotOf(this.scores()));
  protected readonly dates = computed(() =>
    this.plotted().map(({ playedAt }) => ({ day: dayOf(playedAt), time: timeOf(playedAt) })),
  );
  protected readonly summary = computed(() => {
    const scores = this.scores();
    if (scores.length === 0) return '';
    const mean = Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
    return icu(
      scores.length < MAX_PLOTTED
        ? $localize`{count, plural, one {# run} other {# runs}}, best {best}, average {mean}`
        : $localize`The latest {count, plural, one {# run} other {# runs}}, best {best}, average {mean}`,
      { count: scores.length, best: pointsText(Math.max(...scores)), mean: pointsText(mean) },
    );
  });
  protected readonly label = computed(
    () => $localize`Scores in ${this.name()}:game:: ${this.summary()}:summary:`,
  );
  protected readonly dotTitles = computed(() =>
    this.plotted().map(
      ({ score, playedAt }) =>
        $localize`${pointsText(score)}:score: on ${dayOf(playedAt)}:day:, ${timeOf(playedAt)}:time:`,
    ),
  );
  protected readonly pointsText = pointsText;
}
