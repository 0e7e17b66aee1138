/** Each player's place and points, the best first. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Standing } from '@app/data/party/match';
import { PointPips } from '../common/point-pips';
import { injectShades } from '../common/seat-look';
import { SeatSnake } from '../common/seat-snake';

@Component({
  selector: 'app-points-table',
  imports: [PointPips, SeatSnake],
  template: `
    <table class="own-colours" aria-label="Standings" i18n-aria-label>
      @for (row of standings(); track row.at) {
        <tr>
          <td class="place">{{ row.place }}</td>
          <td class="snake"><app-seat-snake [at]="row.at" /></td>
          <th scope="row">
            <bdi>{{ row.seat.name }}</bdi>
          </th>
          <td class="gain ltr">{{ winners().includes(row.at) ? '+1' : '' }}</td>
          <td class="points" [style.color]="shadeOf(row.seat)">
            <app-point-pips [points]="row.points" [target]="target()" />
          </td>
        </tr>
      }
    </table>
  `,
  styles: `
    @use '../common/party';

    table {
      @include party.on-ground;

      width: 100%;
      padding: 0.2em 0.4em;
      border-spacing: 0.25em 0.1em;
      font-size: clamp(1rem, 4.4cqmin, 1.875rem);
    }
    th {
      font-weight: inherit;
      text-align: start;
    }
    .place,
    .gain {
      width: 1em;
      white-space: nowrap;
    }
    .snake {
      width: 3.6em;
    }
    .points {
      width: 30%;
      line-height: 0;
      text-align: end;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PointsTable {
  readonly standings = input.required<readonly Standing[]>();
  readonly target = input.required<number>();
  /** The seats that have just got a point. */
  readonly winners = input.required<readonly number[]>();

  protected readonly shadeOf = injectShades();
}
