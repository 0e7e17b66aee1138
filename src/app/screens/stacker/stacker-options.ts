/** The choices before and after a game of Stacker: one of its three games, and the handling. */
import { ChangeDetectionStrategy, Component, inject, Injector, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import type { Screen } from '@app/game/screen';
import { Icon } from '@app/shared/icons/icon';
import { LoadFailure } from '@app/shared/loading/load-failure';
import type { StackerTypes } from '@games/stacker/types';
import mdiTune from '@mdi/svg/svg/tune.svg';
import mdiInfinity from '@mdi/svg/svg/infinity.svg';
import mdiFlagCheckered from '@mdi/svg/svg/flag-checkered.svg';
import mdiTimerSand from '@mdi/svg/svg/timer-sand.svg';
import { followHandling } from './handling/personal-handling';
import { GAME_IDS, STACKER_GAMES, type GameId } from './stacker-games';

const ICONS: Readonly<Record<GameId, string>> = {
  endless: mdiInfinity,
  sprint: mdiFlagCheckered,
  'two-minutes': mdiTimerSand,
};

@Component({
  selector: 'app-stacker-options',
  imports: [Icon, LoadFailure, MatButton, RouterLink],
  template: `
    <div class="row" role="group" aria-label="Stacker’s games and handling" i18n-aria-label>
      @for (game of games; track game.query) {
        @let isChosen = game.settings.goal === screen().settings.goal;
        <a
          routerLink="/play/stacker"
          queryParamsHandling="merge"
          replaceUrl
          [queryParams]="game.query"
          [matButton]="isChosen ? 'tonal' : 'text'"
          [attr.aria-current]="isChosen ? 'page' : null"
        >
          <span class="face"><app-icon [svg]="game.icon" />{{ game.label }}</span>
        </a>
      }
      <button matButton="outlined" aria-haspopup="dialog" (click)="openHandling()">
        <span class="face"
          ><app-icon [svg]="tune" /><ng-container i18n>Handling</ng-container></span
        >
      </button>
    </div>
    @if (hasFailed()) {
      <app-load-failure i18n>The handling could not be loaded.</app-load-failure>
    }
  `,
  styleUrl: './stacker-options.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StackerOptions {
  readonly screen = input.required<Screen<StackerTypes>>();

  private readonly injector = inject(Injector);

  protected readonly games = GAME_IDS.map((id) => ({ ...STACKER_GAMES[id], icon: ICONS[id] }));
  protected readonly tune = mdiTune;
  protected readonly hasFailed = signal(false);

  constructor() {
    followHandling();
  }

  protected openHandling(): void {
    import('./handling/handling-dialog').then(
      ({ openHandlingDialog }) => openHandlingDialog(this.injector),
      () => this.hasFailed.set(true),
    );
  }
}
