/** Draws the way that the autopilot means to go over the board, without change detection. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  inject,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { GameEngineService } from '@app/game/game-engine.service';
import { pathData } from './path-data';
import { PlannedPathService } from './planned-path.service';

@Component({
  selector: 'app-planned-path',
  template: `
    @if (isShown()) {
      <svg viewBox="-0.5 -0.5 1 1"><path #line /></svg>
    }
  `,
  styles: `
    // The drawing is one cell large and spills over, so that its unit is the board's.
    svg {
      position: absolute;
      inset: 0;
      width: var(--unit);
      height: var(--unit);
      overflow: visible;
      pointer-events: none;
    }
    :host {
      display: contents;
    }
    path {
      fill: none;
      stroke: var(--board-ink);
      stroke-linecap: round;
      stroke-linejoin: round;
      stroke-opacity: 0.6;
      stroke-width: 0.14;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlannedPath {
  protected readonly isShown = inject(PlannedPathService).isShown;
  private readonly line = viewChild<ElementRef<SVGPathElement>>('line');

  constructor() {
    const { frames$ } = inject(GameEngineService);
    afterRenderEffect((onCleanup) => {
      const line = this.line()?.nativeElement;
      if (!line) return;
      const drawing = frames$.subscribe(({ plan }) => line.setAttribute('d', pathData(plan)));
      onCleanup(() => drawing.unsubscribe());
    });
  }
}
