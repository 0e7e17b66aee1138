/** Every player on a step. Players with equal points stand equally high. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Standing } from '@app/data/party/match';
import { icu } from '@app/shared/formatting/icu';
import { Icon } from '@app/shared/icons/icon';
import mdiCrown from '@mdi/svg/svg/crown.svg';
import { injectShades } from '../common/seat-look';
import { SeatSnake } from '../common/seat-snake';

@Component({
  selector: 'app-podium',
  imports: [Icon, SeatSnake],
  template: `
    <ol class="own-colours" aria-label="Podium" i18n-aria-label>
      @for (one of standings(); track one.at) {
        <li [style.--shade]="shadeOf(one.seat)" [style.--place]="one.place">
          @if (one.place === 1) {
            <app-icon [svg]="crown" />
          }
          <app-seat-snake [at]="one.at" />
          <bdi>{{ one.seat.name }}</bdi>
          <div class="step">
            <strong>{{ places[one.place - 1] }}</strong>
            <span>{{ pointsOf(one) }}</span>
          </div>
        </li>
      }
    </ol>
  `,
  styleUrl: './podium.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Podium {
  readonly standings = input.required<readonly Standing[]>();

  protected readonly shadeOf = injectShades();
  protected readonly crown = mdiCrown;
  protected readonly places = [$localize`1st`, $localize`2nd`, $localize`3rd`, $localize`4th`];

  protected pointsOf({ points }: Standing): string {
    return icu($localize`{count, plural, one {# point} other {# points}}`, { count: points });
  }
}
