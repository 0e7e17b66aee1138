/** A seat beside the board: its name, its points, and its keys or a pad for its finger. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Standing } from '@app/data/party/match';
import { Icon } from '@app/shared/icons/icon';
import { itemAt } from '@engine/lists';
import { CORNER_PLACES } from '@games/snake/mechanics/shared/corner-setting';
import { KeyCluster } from '../common/key-cluster';
import { PointPips } from '../common/point-pips';
import { iconOf, injectShades } from '../common/seat-look';

@Component({
  selector: 'app-seat-corner',
  imports: [Icon, KeyCluster, PointPips],
  template: `
    @let seat = standing().seat;
    @let device = seat.device;
    @if (device?.kind === 'touch') {
      <svg data-corner-pad viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="49" />
        <path d="M0-42 15-20h-30zM42 0 20 15v-30zM0 42-15 20h30zM-42 0-20-15v30z" />
      </svg>
    } @else if (device?.kind === 'keys') {
      <app-key-cluster [set]="device?.index ?? 0" />
    } @else {
      <app-icon [svg]="iconOf(seat)" />
    }
    <div>
      <bdi>{{ seat.name }}</bdi>
      <app-point-pips [points]="standing().points" [target]="target()" />
    </div>
  `,
  styleUrl: './seat-corner.scss',
  host: {
    class: 'own-colours',
    '[style.--shade]': 'shadeOf(standing().seat)',
    '[class.low]': 'place().y',
    '[class.right]': 'place().x',
    '[class.out]': 'isOut()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeatCorner {
  readonly standing = input.required<Standing>();
  readonly target = input.required<number>();
  readonly isOut = input(false);

  protected readonly shadeOf = injectShades();
  protected readonly iconOf = iconOf;
  protected readonly place = computed(() => itemAt(CORNER_PLACES, this.standing().at));
}
