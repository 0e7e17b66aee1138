/** The page for an address that leads nowhere. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { ActivatedRoute, RouterLink } from '@angular/router';

const QUOTED_LENGTH = 60;

@Component({
  selector: 'app-not-found-page',
  imports: [MatButton, RouterLink],
  template: `
    <h1 i18n>Nothing here</h1>
    <p class="problem" role="alert" i18n>There is no page at this address.</p>
    <p class="note" i18n>
      A link can be changed on its way. This one leads to “<bdi>{{ path() }}</bdi
      >”.
    </p>
    <div class="actions"><a matButton="filled" routerLink="/menu" i18n>Choose a game</a></div>
  `,
  styles: '.note { overflow-wrap: anywhere; }',
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NotFoundPage {
  private readonly segments = toSignal(inject(ActivatedRoute).url, { requireSync: true });

  protected readonly path = computed(() => {
    const whole = this.segments()
      .map(({ path }) => path)
      .join('/');
    return whole.length > QUOTED_LENGTH ? `${whole.slice(0, QUOTED_LENGTH)}…` : whole;
  });
}
