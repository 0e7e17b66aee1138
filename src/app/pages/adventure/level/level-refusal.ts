/** Says why the address opens no level: there is none of that name, or it is locked. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { orchard } from '@app/stage/worlds/orchard';
import { showWorld } from '@app/stage/worlds/world.service';

@Component({
  selector: 'app-level-refusal',
  imports: [MatButton, RouterLink],
  template: `
    <h1 i18n>This level cannot start</h1>
    <p class="problem" role="alert">{{ reason() }}</p>
    <div class="actions">
      <a matButton="filled" routerLink="/adventure" data-pad-start data-pad-up i18n>See the map</a>
    </div>
  `,
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelRefusal {
  readonly reason = input.required<string>();

  constructor() {
    showWorld(() => orchard);
  }
}
