/** The page at `#/custom`: a form for a mix, with a live preview. The address holds its state. */
import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Router, RouterLink } from '@angular/router';
import { ResultsService } from '@app/data/results/results.service';
import { customScreen } from '@app/screens/snake/custom';
import { MIX_PARAMS, problemsIn, queryOf, type Mix } from '@app/screens/snake/mix';
import { readParams, type Query } from '@app/shared/address/param';
import { injectQuery } from '@app/shared/address/query';
import { Icon } from '@app/shared/icons/icon';
import { showWorld } from '@app/stage/worlds/world.service';
import { settingsOf } from '@games/snake/settings';
import mdiPlay from '@mdi/svg/svg/play.svg';
import { MixForm } from './mix-form';
import { MixPreview } from './mix-preview';
import { SavedMixList } from './saved-mix-list';

@Component({
  selector: 'app-mixer-page',
  imports: [Icon, MatButton, MixForm, MixPreview, RouterLink, SavedMixList],
  template: `
    <h1>Custom game</h1>
    <div class="columns">
      <section class="summary" aria-label="Preview">
        <app-mix-preview [settings]="settings()" />
        <p class="note">
          {{ screen().goal }}
          @if (best(); as points) {
            Your best is {{ points }}.
          }
        </p>
        <div class="thumb-buttons">
          <a
            matButton="filled"
            routerLink="/play/custom"
            [queryParams]="rightQuery()"
            [disabled]="!rightQuery()"
          >
            <app-icon [svg]="playIcon" />Play
          </a>
          <a matButton="outlined" [routerLink]="[]">Reset</a>
        </div>
      </section>
      <app-mix-form
        class="card"
        [query]="query()"
        [problems]="problems()"
        (queryChange)="show($event)"
      />
      <app-saved-mix-list [query]="rightQuery()" />
    </div>
  `,
  styleUrl: './mixer-page.scss',
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MixerPage {
  private readonly router = inject(Router);
  private readonly results = inject(ResultsService);

  protected readonly playIcon = mdiPlay;
  protected readonly query = injectQuery();
  private readonly read = computed(() => readParams(MIX_PARAMS, this.query()));
  protected readonly problems = computed(() => [
    ...this.read().problems,
    ...problemsIn(this.read().values),
  ]);
  private readonly rightMix = computed(() =>
    this.problems().length === 0 ? this.read().values : null,
  );
  /** The preview keeps the last mix that worked while a number is half typed. */
  private readonly shownMix = linkedSignal<Mix | null, Mix>({
    source: this.rightMix,
    computation: (mix, previous) =>
      mix ?? previous?.value ?? { ...this.read().values, opponents: 0 },
  });

  protected readonly rightQuery = computed(() => this.rightMix() && queryOf(this.shownMix()));
  protected readonly settings = computed(() => settingsOf(this.shownMix()));
  protected readonly screen = computed(() => customScreen(this.shownMix()));
  protected readonly best = computed(() => this.results.bestOf(this.screen().scoring));

  constructor() {
    showWorld(() => this.screen().world);
  }

  protected show(queryParams: Query): void {
    void this.router.navigate([], { queryParams, replaceUrl: true });
  }
}
