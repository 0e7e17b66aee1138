/** For the address of a league that this browser does not keep. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';

@Component({
  selector: 'app-no-league',
  imports: [MatButton, RouterLink],
  template: `
    <h1 i18n>No such league here</h1>
    <p class="problem" role="alert" i18n>
      A league’s table is kept only in the browser that made it. To play, ask the organiser for the
      invitation link.
    </p>
    <div class="actions"><a matButton="filled" routerLink="/league" i18n>Your leagues</a></div>
  `,
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NoLeague {}
