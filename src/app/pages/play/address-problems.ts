/** Says what is wrong with a game's address, and lets the player choose again. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { MODE_IDS } from '@app/catalogue/catalogue';
import type { ParamProblem } from '@app/shared/address/param';
import { LoadFailure } from '@app/shared/loading/load-failure';
import type { PlayProblem } from './play-content';

@Component({
  selector: 'app-address-problems',
  imports: [LoadFailure, MatButton, RouterLink],
  template: `
    <h1 i18n>This game cannot start</h1>
    @let shown = problem();
    @if (shown.kind === 'unknownMode') {
      <p class="problem" role="alert" i18n>
        There is no game called “<bdi>{{ shown.mode }}</bdi
        >”. The games are {{ modes }}.
      </p>
    } @else if (shown.kind === 'notLoaded') {
      <app-load-failure i18n>The game could not be loaded.</app-load-failure>
    }
    @for (problem of problems(); track problem.name) {
      <p class="problem" role="alert">{{ problem.message }}</p>
      <div class="actions">
        @for (option of problem.options; track option) {
          <a
            matButton="outlined"
            [routerLink]="[]"
            [queryParams]="setting(problem, option)"
            queryParamsHandling="merge"
            >{{ option }}</a
          >
        }
        @if (!problem.isEssential) {
          <a
            matButton="tonal"
            [routerLink]="[]"
            [queryParams]="setting(problem, null)"
            queryParamsHandling="merge"
            i18n
            >Leave out “{{ problem.name }}”</a
          >
        }
      </div>
    }
    <div class="actions"><a matButton="filled" routerLink="/menu" i18n>Choose a game</a></div>
  `,
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AddressProblems {
  readonly problem = input.required<PlayProblem>();

  protected readonly problems = computed(() => {
    const problem = this.problem();
    return problem.kind === 'badParams' ? problem.problems : [];
  });
  protected readonly modes = MODE_IDS.join(', ');

  protected setting({ name }: ParamProblem, value: string | null): Record<string, string | null> {
    return { [name]: value };
  }
}
