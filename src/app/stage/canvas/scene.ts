/**
 * A canvas that fills an arena's field and paints the latest of a stream of values, at most once
 * per animation frame and without change detection. Scenes can be laid over one another.
 */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { Size } from '@engine/geometry';
import { animationFrames, audit, merge, skip, take, type Observable } from 'rxjs';
import { AppearanceService } from '../appearance.service';
import { StageContext } from '../stage-context';
import { Brush } from './brush';
import { SharpCanvas } from './sharp-canvas';

/** Paints a value on a cleared canvas. It keeps no state, so that any moment can be shown. */
export type Painter<Value> = (brush: Brush, value: Value) => void;

@Component({
  selector: 'app-scene',
  imports: [SharpCanvas],
  template: '<canvas appSharpCanvas></canvas>',
  styles: `
    :host {
      display: contents;
    }
    canvas {
      font-family: var(--font-display);
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Scene<Value> {
  /** The size in the game's own units, which the painter uses. */
  readonly size = input.required<Size>();
  /** It must give its latest value on subscription, since a resize or a new theme asks again. */
  readonly values = input.required<Observable<Value>>();
  readonly painter = input.required<Painter<Value>>();

  private readonly canvas = viewChild.required(SharpCanvas);

  constructor() {
    const { prefersStillness } = inject(AppearanceService);
    const stage = inject(StageContext, { optional: true });
    afterRenderEffect((onCleanup) => {
      const surface = this.canvas().surface();
      if (!surface) return;
      const brush = new Brush(
        surface.context,
        surface.style,
        prefersStillness(),
        stage?.isTurned(),
      );
      // The first value does not wait, since a canvas that was resized is blank.
      const first$ = this.values().pipe(take(1));
      const rest$ = this.values().pipe(
        skip(1),
        audit(() => animationFrames()),
      );
      const painting = merge(first$, rest$).subscribe((value) => this.paint(brush, value));
      onCleanup(() => painting.unsubscribe());
    });
  }

  private paint(brush: Brush, value: Value): void {
    const { context } = brush;
    const { width, height } = this.size();
    context.setTransform(context.canvas.width / width, 0, 0, context.canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    this.painter()(brush, value);
  }
}
