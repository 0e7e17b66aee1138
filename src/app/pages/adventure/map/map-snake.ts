/** The player's snake on the map, which lies along the road as far as they have come. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { poseAt, roadTo, type Layout } from './art/road';

/** The head stops this far short of its level, in legs of the road. */
const SHORT_OF_LEVEL = 0.52;

@Component({
  selector: 'app-map-snake',
  template: `
    <svg [attr.viewBox]="'0 0 ' + layout().width + ' ' + layout().height">
      <path class="edge" [attr.d]="spine()" />
      <path class="body" [attr.d]="spine()" />
      <path class="spots" [attr.d]="spine()" />
      @if (headTransform(); as transform) {
        <g [attr.transform]="transform">
          <path class="tongue" d="M16 0h9l4-3m-4 3l4 3" />
          <ellipse rx="19" ry="16" />
          @for (y of [-8, 8]; track y) {
            <circle cx="3" r="6.5" fill="#fff" [attr.cy]="y" />
            <circle cx="5" r="3.4" fill="#14204a" [attr.cy]="y" />
          }
        </g>
      }
    </svg>
  `,
  styles: `
    svg {
      position: absolute;
      inset: 0;
      fill: none;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .edge {
      stroke: #1a3aa8;
      stroke-width: 24;
    }
    .body {
      stroke: #3f78ff;
      stroke-width: 20;
    }
    .spots {
      stroke: #a9c5ff;
      stroke-width: 7;
      stroke-dasharray: 0 18;
    }
    ellipse {
      fill: #3f78ff;
      stroke: #1a3aa8;
      stroke-width: 2;
    }
    .tongue {
      stroke: #f2334f;
      stroke-width: 2.5;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MapSnake {
  readonly layout = input.required<Layout>();
  /** The number of the level that it faces, or null if it has passed through the whole world. */
  readonly facing = input.required<number | null>();

  private readonly along = computed(() => {
    const facing = this.facing();
    return facing === null ? undefined : facing - SHORT_OF_LEVEL;
  });

  protected readonly spine = computed(() => roadTo(this.layout(), this.along()));
  protected readonly headTransform = computed(() => {
    const along = this.along();
    if (along === undefined) return null;
    const { x, y, degrees } = poseAt(this.layout(), along);
    return `translate(${x} ${y}) rotate(${degrees})`;
  });
}
