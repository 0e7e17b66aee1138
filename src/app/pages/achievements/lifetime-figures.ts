/** The lifetime figures: of all games together, and of each. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { LifetimeService } from '@app/data/progress/lifetime.service';
import { dayOf } from '@app/shared/formatting/dates';
import { gameFigures, overallRows } from './figure-rows';

@Component({
  selector: 'app-lifetime-figures',
  imports: [RouterLink],
  templateUrl: './lifetime-figures.html',
  styleUrl: './lifetime-figures.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LifetimeFigures {
  private readonly lifetime = inject(LifetimeService);

  protected readonly since = this.lifetime.since;
  protected readonly overall = computed(() => overallRows(this.lifetime.figures()));
  protected readonly games = computed(() => gameFigures(this.lifetime.figures()));
  protected readonly dayOf = dayOf;
}
