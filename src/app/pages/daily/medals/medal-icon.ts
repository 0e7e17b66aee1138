/** A medal on its ribbon, hollow until it is won. It has one, two or three pips, and is as large as the text. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Medal } from '@app/catalogue/daily/medals';

/** So that colour is not all that tells the medals apart. */
const PIPS: Readonly<Record<Medal, string>> = {
  bronze: 'M12 15h0',
  silver: 'M9.6 15h0M14.4 15h0',
  gold: 'M12 12.2h0M9.4 16.7h0M14.6 16.7h0',
};

@Component({
  selector: 'app-medal',
  template: `
    <svg viewBox="0 0 24 24" [attr.data-medal]="medal()" [class.won]="isWon()">
      <path class="ribbon" d="M4.5 1h5.5l2 3.5l2-3.5h5.5l-4.5 8h-6z" />
      <circle cx="12" cy="15" r="7.7" />
      <path class="pips" [attr.d]="pips[medal()]" />
    </svg>
  `,
  styleUrl: './medal-icon.scss',
  host: { class: 'own-colours', 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MedalIcon {
  readonly medal = input.required<Medal>();
  readonly isWon = input(true);

  protected readonly pips = PIPS;
}
