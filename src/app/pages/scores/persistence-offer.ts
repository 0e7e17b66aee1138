/** Offers to ask the browser for persistent storage, and shows its answer. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { PersistenceService, type Persistence } from '@app/shared/storage/persistence.service';

const SENTENCES: Readonly<Record<Persistence, string>> = {
  unavailable: $localize`This browser cannot be asked to keep your data when it runs short of space.`,
  notAsked: $localize`A browser may also clear data when it runs short of space, unless it agrees not to.`,
  granted: $localize`This browser has agreed to keep your data when it runs short of space.`,
  refused: $localize`This browser did not agree to keep your data, so rely on a backup.`,
};

@Component({
  selector: 'app-persistence-offer',
  imports: [MatButton],
  template: `
    @let state = persistence.state();
    @if (state) {
      <p class="note" role="status">{{ sentences[state] }}</p>
    }
    @if (state === 'notAsked' || state === 'refused') {
      <button matButton="outlined" (click)="persistence.ask()" i18n>Ask to keep my data</button>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: inherit;
      justify-items: start;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PersistenceOffer {
  protected readonly persistence = inject(PersistenceService);
  protected readonly sentences = SENTENCES;
}
