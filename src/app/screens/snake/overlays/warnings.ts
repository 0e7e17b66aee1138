/**
 * Marks every cell that the rules warn of, in yellow and then for the last moves in red. Stripes lie
 * under the table, so that they hide nothing. The outline lies over everything, the dark included.
 */
import { ChangeDetectionStrategy, Component, viewChild, type ElementRef } from '@angular/core';
import { injectBoardFeed } from './board-feed';
import { outliner } from './outline';

const URGENT_MOVES = 3;
const CORNER_RADIUS = 0.125;

/** A page may show several boards, and an id must not repeat. */
let boards = 0;

@Component({
  selector: 'app-warnings',
  template: `
    <svg class="floor" preserveAspectRatio="none" [attr.viewBox]="feed.viewBox()">
      <defs>
        <path #soon [id]="id + '-soon'" />
        <path #urgent [id]="id + '-urgent'" />
      </defs>
      @for (level of levels; track level) {
        @let area = id + '-' + level;
        <g [attr.class]="level">
          <pattern width="1" height="1" patternUnits="userSpaceOnUse" [id]="area + '-stripes'">
            <path class="edge" [attr.d]="stripes" />
            <path class="paint" [attr.d]="stripes" />
          </pattern>
          <use [attr.href]="'#' + area" [attr.fill]="'url(#' + area + '-stripes)'" />
        </g>
      }
    </svg>
    <svg class="outline" fill="none" preserveAspectRatio="none" [attr.viewBox]="feed.viewBox()">
      @for (level of levels; track level) {
        <g [attr.class]="level">
          <use class="edge" [attr.href]="'#' + id + '-' + level" />
          <use class="paint" [attr.href]="'#' + id + '-' + level" />
        </g>
      }
    </svg>
  `,
  styles: `
    @use 'overlay';

    .floor {
      @include overlay.cover(ground);

      opacity: 0.65;
    }

    .outline {
      @include overlay.cover(warning);
    }

    // A bright line on a dark one shows on every ground. Urgent lines are thicker as well as red.
    .soon {
      --paint: #ffd21f;
      --width: 0.08px;
    }

    .urgent {
      --paint: #ff4d2e;
      --width: 0.13px;
    }

    .paint {
      stroke: var(--paint);
      stroke-width: var(--width);
    }

    .edge {
      stroke: #2a1200;
      stroke-width: calc(var(--width) + 0.07px);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Warnings {
  private readonly soon = viewChild.required<ElementRef<SVGElement>>('soon');
  private readonly urgent = viewChild.required<ElementRef<SVGElement>>('urgent');
  private readonly showSoon = outliner(() => this.soon().nativeElement, CORNER_RADIUS);
  private readonly showUrgent = outliner(() => this.urgent().nativeElement, CORNER_RADIUS);

  protected readonly id = `warnings-${boards++}`;
  protected readonly levels = ['soon', 'urgent'];
  protected readonly stripes = 'M-1 1l2-2M-1 1.5l2-2M-.5 1.5l2-2M0 1.5l2-2M0 2l2-2';
  protected readonly feed = injectBoardFeed(({ view: { warnings = [] } }) => {
    this.showSoon(warnings.filter(({ firstMove }) => firstMove > URGENT_MOVES).map(({ at }) => at));
    this.showUrgent(
      warnings.filter(({ firstMove }) => firstMove <= URGENT_MOVES).map(({ at }) => at),
    );
  });
}
