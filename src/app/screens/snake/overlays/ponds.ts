/** The ice, as ponds under the table, so that it shows round whatever lies on it. */
import { ChangeDetectionStrategy, Component, viewChild, type ElementRef } from '@angular/core';
import { isIce } from '@games/snake/mechanics/ice/ice-floor';
import { cellsHolding } from '@games/snake/mechanics/shared/cell-search';
import { injectBoardFeed } from './board-feed';
import { outliner } from './outline';

const CORNER_RADIUS = 0.375;

/** A page may show several boards, and an id must not repeat. */
let boards = 0;

@Component({
  selector: 'app-ponds',
  template: `
    <svg
      preserveAspectRatio="none"
      fill="none"
      stroke-linecap="round"
      [attr.viewBox]="feed.viewBox()"
    >
      <defs>
        <path #shore [id]="id" />
        <pattern
          width="3"
          height="2"
          patternUnits="userSpaceOnUse"
          stroke="#fff"
          [id]="id + '-glints'"
        >
          <path
            stroke-width=".09"
            d="M.25.65l.4-.4M.55.7l.2-.2M1.3 1.75l.45-.45M1.25 1.45l.15-.15"
          />
          <path stroke-width=".05" d="M2.5.3v.4M2.3.5h.4" />
          <path
            stroke-width=".03"
            opacity=".6"
            d="M1.2.25l.25.3.35.05M2.2 1.3l.3.2.1.3M.3 1.4l.3.2"
          />
        </pattern>
      </defs>
      <use fill="#4cc2ff" fill-opacity=".42" [attr.href]="'#' + id" />
      <use opacity=".8" [attr.href]="'#' + id" [attr.fill]="'url(#' + id + '-glints)'" />
      <use stroke="#1f7fc4" stroke-width=".15" [attr.href]="'#' + id" />
      <use stroke="#eefaff" stroke-width=".08" [attr.href]="'#' + id" />
    </svg>
  `,
  styles: `
    @use 'overlay';

    svg {
      @include overlay.cover(ground);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Ponds {
  private readonly shore = viewChild.required<ElementRef<SVGElement>>('shore');
  private readonly show = outliner(() => [this.shore().nativeElement], CORNER_RADIUS);

  protected readonly id = `ponds-${boards++}`;
  protected readonly feed = injectBoardFeed(({ view }) =>
    this.show(cellsHolding(view.board, isIce)),
  );
}
