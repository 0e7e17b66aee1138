/** The player's scores in one mode, from the oldest kept run to the newest. */
import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { MatSelectModule } from '@angular/material/select';
import { labelOf } from '@app/catalogue/score-boards';
import { type KeptRun } from '@app/data/runs/kept-run';
import { counted } from '@app/shared/formatting/counted';
import { dayOf, timeOf } from '@app/shared/formatting/dates';
import { plotOf } from './plot';

@Component({
  selector: 'app-score-plot',
  imports: [MatSelectModule],
  templateUrl: './score-plot.html',
  styleUrl: './score-plot.scss',
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScorePlot {
  /** The newest first, and at least one. */
  readonly runs = input.required<readonly KeptRun[]>();

  protected readonly modes = computed(() => [...new Set(this.runs().map(labelOf))]);
  /** At first, the mode that was played last. */
  protected readonly mode = linkedSignal<string[], string | undefined>({
    source: this.modes,
    computation: (modes, previous) => modes.find((mode) => mode === previous?.value) ?? modes[0],
  });
  private readonly plotted = computed(() =>
    this.runs()
      .filter((run) => labelOf(run) === this.mode())
      .reverse(),
  );
  private readonly scores = computed(() => this.plotted().map(({ score }) => score));

  protected readonly plot = computed(() => plotOf(this.scores()));
  protected readonly dates = computed(() =>
    this.plotted().map(({ playedAt }) => ({ day: dayOf(playedAt), time: timeOf(playedAt) })),
  );
  protected readonly summary = computed(() => {
    const scores = this.scores();
    const mean = Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
    return `${counted(scores.length, 'run')}, best ${Math.max(...scores)}, average ${mean}`;
  });
}
