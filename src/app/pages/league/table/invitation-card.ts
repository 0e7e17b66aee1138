/** A league's invitation, as a link and a QR code. */
import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { RouterLink } from '@angular/router';
import { QrCode } from '../../common/qr-code/qr-code';
import { invitationQueryOf } from '../invitation/invitation';
import type { ShownLeague } from './inject-league';

@Component({
  selector: 'app-invitation-card',
  imports: [MatButton, MatInputModule, QrCode, RouterLink],
  template: `
    <h2 i18n>1. Invite the players</h2>
    <app-qr-code [link]="league().link">
      <p class="note" i18n>This link is too long for a QR code.</p>
    </app-qr-code>
    <div class="link">
      <mat-form-field appearance="outline" subscriptSizing="dynamic">
        <mat-label i18n>Invitation link</mat-label>
        <input
          #field
          matInput
          class="ltr"
          readonly
          [value]="league().link"
          (focus)="field.select()"
        />
      </mat-form-field>
      <div class="actions">
        <button matButton="filled" data-pad-start (click)="copy()" i18n>Copy link</button>
        <a
          matButton
          [routerLink]="['/league/play', league().address.mode]"
          [queryParams]="queryOf(league())"
          i18n
          >Play it</a
        >
      </div>
      <p class="note" role="status">{{ outcome() }}</p>
    </div>
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 0.75rem 1rem;
      align-content: start;
      justify-content: center;
    }
    h2 {
      flex: 100%;
    }
    app-qr-code {
      flex: 0 1 11rem;
    }
    .link {
      display: flex;
      flex: 1 1 12rem;
      flex-direction: column;
      gap: 0.5rem;
      min-width: 0;
    }
  `,
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class InvitationCard {
  readonly league = input.required<ShownLeague>();

  private readonly clipboard = inject(Clipboard);

  protected readonly queryOf = invitationQueryOf;
  protected readonly outcome = signal('');

  protected copy(): void {
    const isCopied = this.clipboard.copy(this.league().link);
    this.outcome.set(
      isCopied
        ? $localize`Link copied.`
        : $localize`The browser did not allow copying, so copy the link by hand.`,
    );
  }
}
