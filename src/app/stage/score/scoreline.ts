/** The usual header of a stage: every player's score, anything projected, and the best so far. */
import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { ResultsService } from '@app/data/results/results.service';
import { Icon } from '@app/shared/icons/icon';
import mdiTrophy from '@mdi/svg/svg/trophy.svg';
import { StageContext } from '../stage-context';
import { BESIDE_SCORE } from './beside-score';
import { Score } from './score';

@Component({
  selector: 'app-scoreline',
  imports: [Icon, NgComponentOutlet, Score],
  template: `
    @for (name of screen().players; track $index) {
      <span class="swatch own-colours" [style.background]="'var(--player-' + $index + ')'"></span>
      <app-score [player]="$index" [name]="name" [isGlowing]="glowing().includes($index)" />
    } @empty {
      <app-score [isGlowing]="glowing().includes(0)" />
    }
    <ng-container [ngComponentOutlet]="beside" />
    <ng-content />
    @if (best(); as points) {
      <span class="best"
        ><app-icon [svg]="trophy" /><span class="cdk-visually-hidden" i18n>Best</span>
        {{ points }}</span
      >
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: 0.375rem;
      align-items: center;
    }
    app-score {
      flex: 1;
      align-self: stretch;

      --score-halo: var(--mat-sys-surface);
    }
    .swatch {
      width: calc(var(--header) * 0.3);
      margin-top: calc(var(--header) * 0.28);
      aspect-ratio: 1;
      border-radius: 50%;
      box-shadow: 0 0 0 2px var(--board-ground);
    }
    .best {
      display: flex;
      gap: 0.25em;
      align-items: center;
      color: var(--mat-sys-on-surface-variant);
      font: 600 calc(var(--header) * 0.48) / 1 var(--font-display);
    }
    app-icon {
      width: 1em;
      height: 1em;
      color: var(--mat-sys-tertiary);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Scoreline {
  /** The players whose scores glow. */
  readonly glowing = input<readonly number[]>([]);

  private readonly results = inject(ResultsService);
  protected readonly beside = inject(BESIDE_SCORE, { optional: true });
  private readonly context = inject(StageContext);
  protected readonly screen = this.context.screen;
  protected readonly best = computed(() => this.results.bestOf(this.context.scoring()));
  protected readonly trophy = mdiTrophy;
}
