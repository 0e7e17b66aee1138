/** Says what is wrong with a game's address, and lets the player choose again. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { MODE_IDS } from '@app/catalogue/catalogue';
import type { ParamProblem } from '@app/shared/address/param';
import type { PlayProblem } from './play-content';

/** Wrong parameters bring their own messages. */
function messageFor(problem: PlayProblem): string | null {
  switch (problem.kind) {
    case 'unknownMode':
      return `There is no game called “${problem.mode}”. The games are ${MODE_IDS.join(', ')}.`;
    case 'notLoaded':
      return 'The game could not be loaded. Check the connection, then reload the page.';
    case 'badParams':
      return null;
  }
}

@Component({
  selector: 'app-address-problems',
  imports: [MatButton, RouterLink],
  template: `
    <h1>This game cannot start</h1>
    @if (message(); as message) {
      <p class="problem" role="alert">{{ message }}</p>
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
        <a
          matButton="tonal"
          [routerLink]="[]"
          [queryParams]="setting(problem, null)"
          queryParamsHandling="merge"
          >Leave out “{{ problem.name }}”</a
        >
      </div>
    }
    <div class="actions"><a matButton="filled" routerLink="/menu">Choose a game</a></div>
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
  protected readonly message = computed(() => messageFor(this.problem()));

  protected setting({ name }: ParamProblem, value: string | null): Record<string, string | null> {
    return { [name]: value };
  }
}
