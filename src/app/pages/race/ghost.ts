/** Draws the raced run over the board as a translucent snake, without change detection. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Outline } from '@app/game/ghost-shape';
import { DIRECTIONS } from '@engine/geometry';
import { catchError, EMPTY, from, of } from 'rxjs';
import {
  injectVerifiedReplay,
  VerificationService,
} from '../common/verification/verification.service';

const QUARTER_TURN = 90;

/** The head is drawn facing up, for a body one unit thick. */
function poseOf({ head, heading, thickness }: Outline): string {
  const degrees = DIRECTIONS.indexOf(heading) * QUARTER_TURN;
  return `translate(${head.x} ${head.y}) rotate(${degrees}) scale(${thickness})`;
}

@Component({
  selector: 'app-ghost',
  template: `
    @if (shape()) {
      <svg #svg>
        <path #spine />
        <g #head>
          <circle r="0.68" />
          <circle class="eye" cx="-0.28" cy="-0.15" r="0.17" />
          <circle class="eye" cx="0.28" cy="-0.15" r="0.17" />
        </g>
      </svg>
    }
  `,
  styles: `
    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      opacity: 0.4;
      fill: var(--board-ink);
      pointer-events: none;
      // A layer of its own spares the board under it a repaint on every tick.
      will-change: opacity;
    }
    .finished {
      opacity: 0.18;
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
export class Ghost {
  private readonly request = injectVerifiedReplay().request;
  private readonly svg = viewChild<ElementRef<SVGElement>>('svg');
  private readonly spine = viewChild.required<ElementRef<SVGElement>>('spine');
  private readonly head = viewChild.required<ElementRef<SVGElement>>('head');

  /** Null if it cannot be loaded. The race then goes on against the ghost's score alone. */
  readonly shape = toSignal(
    from(this.request.screen.ghost?.() ?? EMPTY).pipe(catchError(() => of(null))),
  );

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const { frames$ } = inject(VerificationService).engine;
    afterRenderEffect((onCleanup) => {
      const [shape, svg] = [this.shape(), this.svg()?.nativeElement];
      const drawing = frames$.subscribe(({ tick, view }) => {
        host.setAttribute('data-ghost-tick', String(tick));
        svg?.classList.toggle('finished', tick === this.request.replay.ticks);
        if (svg && shape) this.draw(svg, shape.outline(view));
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
