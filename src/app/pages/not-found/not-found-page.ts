/** The page for an address that leads nowhere. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';

@Component({
  selector: 'app-not-found-page',
  imports: [MatButton, RouterLink],
  template: `
    <h1>Nothing here</h1>
    <p class="problem" role="alert">There is no page at this address.</p>
    <div class="actions"><a matButton="filled" routerLink="/menu">Choose a game</a></div>
  `,
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NotFoundPage {}
