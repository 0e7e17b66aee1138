/** Says what is wrong with a game's address, and lets the player choose again. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import type { ParamProblem } from '@app/shared/address/param';

@Component({
  selector: 'app-address-problems',
  imports: [MatButton, RouterLink],
  template: `
    <h1>This game cannot start</h1>
    @if (trouble(); as message) {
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
  readonly problems = input.required<readonly ParamProblem[]>();
  /** What is wrong when it is not a parameter. */
  readonly trouble = input<string>();

  protected setting({ name }: ParamProblem, value: string | null): Record<string, string | null> {
    return { [name]: value };
  }
}
