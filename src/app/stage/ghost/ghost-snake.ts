/** A translucent snake over the board, which moves without change detection. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { Outline } from '@app/game/ghost-shape';
import { DIRECTIONS } from '@engine/geometry';
import type { Observable } from 'rxjs';

const QUARTER_TURN = 90;

/** The head is drawn facing up, for a body one unit thick. */
function poseOf({ head, heading, thickness }: Outline): string {
  const degrees = DIRECTIONS.indexOf(heading) * QUARTER_TURN;
  return `translate(${head.x} ${head.y}) rotate(${degrees}) scale(${thickness})`;
}

@Component({
  selector: 'app-ghost-snake',
  template: `
    <svg #svg display="none">
      <path #spine />
      <g #head>
        <circle r="0.68" />
        <circle class="eye" cx="-0.28" cy="-0.15" r="0.17" />
        <circle class="eye" cx="0.28" cy="-0.15" r="0.17" />
      </g>
    </svg>
  `,
  styles: `
    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      opacity: var(--ghost-opacity, 0.4);
      fill: var(--board-ink);
      pointer-events: none;
      // A layer of its own spares the board under it a repaint on every tick.
      will-change: opacity;
    }
    path {
      fill: none;
      stroke: var(--board-ink);
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .eye {
      fill: var(--board-ground);
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GhostSnake {
  /** Null hides it. */
  readonly outlines = input.required<Observable<Outline | null>>();

  private readonly svg = viewChild.required<ElementRef<SVGElement>>('svg');
  private readonly spine = viewChild.required<ElementRef<SVGElement>>('spine');
  private readonly head = viewChild.required<ElementRef<SVGElement>>('head');

  constructor() {
    afterRenderEffect((onCleanup) => {
      const svg = this.svg().nativeElement;
      const drawing = this.outlines().subscribe((outline) => {
        svg.style.display = outline ? 'block' : 'none';
        if (outline) this.draw(svg, outline);
      });
      onCleanup(() => drawing.unsubscribe());
    });
  }

  private draw(svg: SVGElement, outline: Outline): void {
    const viewBox = `0 0 ${outline.arena.width} ${outline.arena.height}`;
    // Setting it again would lay the whole drawing out again.
    if (svg.getAttribute('viewBox') !== viewBox) svg.setAttribute('viewBox', viewBox);
    this.spine().nativeElement.setAttribute('d', outline.spine);
    this.spine().nativeElement.setAttribute('stroke-width', String(outline.thickness));
    this.head().nativeElement.setAttribute('transform', poseOf(outline));
  }
}
