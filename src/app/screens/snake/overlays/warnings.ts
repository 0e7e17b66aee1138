/**
 * Marks every cell that the rules warn of, in yellow and then for the last moves in red. Stripes lie
 * under the table, so that they hide nothing. The outline lies over everything, the dark included.
 */
import { ChangeDetectionStrategy, Component, ElementRef, inject } from '@angular/core';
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
      @for (level of levels; track level) {
        @let area = id + '-' + level;
        <g [attr.class]="level">
          <pattern width="1" height="1" patternUnits="userSpaceOnUse" [id]="area + '-stripes'">
            <path class="edge" [attr.d]="stripes" />
            <path class="paint" [attr.d]="stripes" />
          </pattern>
          <path [attr.fill]="'url(#' + area + '-stripes)'" />
        </g>
      }
    </svg>
    <svg class="outline" fill="none" preserveAspectRatio="none" [attr.viewBox]="feed.viewBox()">
      @for (level of levels; track level) {
        <g [attr.class]="level">
          <path class="edge" />
          <path class="paint" />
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
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  // Each path has the outline itself, since a `use` is built again whenever its source changes.
  private readonly showSoon = outliner(() => this.pathsOf('soon'), CORNER_RADIUS);
  private readonly showUrgent = outliner(() => this.pathsOf('urgent'), CORNER_RADIUS);

  protected readonly id = `warnings-${boards++}`;
  protected readonly levels = ['soon', 'urgent'];
  protected readonly stripes = 'M-1 1l2-2M-1 1.5l2-2M-.5 1.5l2-2M0 1.5l2-2M0 2l2-2';
  protected readonly feed = injectBoardFeed(({ view: { warnings = [] } }) => {
    this.showSoon(warnings.filter(({ firstMove }) => firstMove > URGENT_MOVES).map(({ at }) => at));
    this.showUrgent(
      warnings.filter(({ firstMove }) => firstMove <= URGENT_MOVES).map(({ at }) => at),
    );
  });

  private pathsOf(level: string): Iterable<Element> {
    return this.host.querySelectorAll(`.${level} > path`);
  }
}
