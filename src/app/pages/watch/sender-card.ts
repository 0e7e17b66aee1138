/** Says who sent a run. Where it can be played again, it says what to beat and starts the race. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { Icon } from '@app/shared/icons/icon';
import mdiSwordCross from '@mdi/svg/svg/sword-cross.svg';
import { ghostFinishOf } from '../common/racing/finish';
import { raceTarget } from '../common/racing/race-verdict';
import { injectVerifiedReplay } from '../common/verification/verification.service';

@Component({
  selector: 'app-sender-card',
  imports: [Icon, MatButton, RouterLink],
  template: `
    @if (verified.challenger) {
      <p class="target">{{ target }}</p>
      <a matButton="filled" routerLink="/race" [queryParams]="verified.source">
        <app-icon [svg]="icon" /><ng-container i18n>Accept the challenge</ng-container>
      </a>
    } @else if (verified.sender) {
      <p i18n>
        <bdi>{{ verified.sender }}</bdi> sent you this run.
      </p>
    } @else {
      <p i18n>The sender’s name is left out, because it is too long or cannot be shown.</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      flex: none;
      gap: 0.5rem;
      padding-block: 0.625rem;
    }
    p {
      margin: 0;
      overflow-wrap: anywhere;
    }
    .target {
      font: 600 1.0625rem / 1.25 var(--font-display);
    }
    a {
      padding-inline: 0.5rem;
    }
  `,
  host: { class: 'callout' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SenderCard {
  protected readonly verified = injectVerifiedReplay();
  protected readonly target = raceTarget(ghostFinishOf(this.verified), this.verified.challenger);
  protected readonly icon = mdiSwordCross;
}
