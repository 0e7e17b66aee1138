/**
 * The canvas over the table, on which a worker paints the snakes' ends, their shading and the
 * effects. It costs the page one message a tick. While it does not show, the cells draw the ends.
 */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  InjectionToken,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { watchPixels } from '@app/stage/canvas/watch-pixels';
import type { Size } from '@engine/geometry';
import type { Observable, Subscription } from 'rxjs';
import type { LayerLook, LayerMessage, SnakePicture } from './layer/messages';

/** The full layer can also paint what mechanics do to a snake. */
type LayerKind = 'plain' | 'full';

export const LAYER_WORKER = new InjectionToken<(kind: LayerKind) => Worker>('LAYER_WORKER', {
  factory: () => (kind) =>
    kind === 'full'
      ? new Worker(new URL('./layer/extras/layer-full.worker', import.meta.url), { type: 'module' })
      : new Worker(new URL('./layer/layer.worker', import.meta.url), { type: 'module' }),
});

/** With shorter steps than this, the layer would be seen to trail the cells. */
const SHORTEST_STEP_MS = 10;

@Component({
  selector: 'app-snake-layer',
  template: '<canvas #canvas [style.opacity]="isShowing() ? null : 0"></canvas>',
  styles: `
    :host,
    canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      pointer-events: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SnakeLayer {
  readonly frames = input.required<Observable<SnakePicture>>();
  readonly look = input.required<LayerLook>();
  /** It is read once, when the layer starts. */
  readonly kind = input<LayerKind>('plain');

  private readonly createWorker = inject(LAYER_WORKER);
  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private readonly isWorking = signal(false);
  private readonly isOutpaced = signal(false);
  private readonly pixels = signal<Size | null>(null);
  private worker: Worker | null | undefined;

  readonly isShowing = computed(() => this.isWorking() && !this.isOutpaced());

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const isLaidOut = computed(() => !!this.pixels());
    watchPixels(host, (pixels) => this.pixels.set(pixels));
    afterRenderEffect(() => {
      const [pixels, look] = [this.pixels(), this.look()];
      if (pixels) this.send({ pixels, look });
    });
    afterRenderEffect((onCleanup) => {
      if (!isLaidOut()) return;
      const feeding = this.feed(this.frames());
      onCleanup(() => feeding.unsubscribe());
    });
    inject(DestroyRef).onDestroy(() => this.stop());
  }

  private feed(frames: Observable<SnakePicture>): Subscription {
    let [lastTick, isOutpaced] = [NaN, false];
    return frames.subscribe(({ view, tick, interval, phase }) => {
      // Flat out has no interval. Neither has the wait between levels, but that skips no ticks.
      const isFast = interval ? interval < SHORTEST_STEP_MS : isOutpaced || tick > lastTick + 1;
      const wasOutpaced = isOutpaced;
      [lastTick, isOutpaced] = [tick, phase === 'running' && isFast];
      this.isOutpaced.set(isOutpaced);
      if (!isOutpaced) this.send({ picture: { view, tick, interval, phase } });
      else if (!wasOutpaced) this.send({ picture: null });
    });
  }

  private send(message: LayerMessage): void {
    if (this.worker === undefined) this.start();
    this.worker?.postMessage(message);
  }

  private start(): void {
    try {
      const canvas = this.canvas().nativeElement.transferControlToOffscreen();
      this.worker = this.createWorker(this.kind());
      this.worker.onmessage = () => this.isWorking.set(true);
      this.worker.onerror = () => this.stop();
      this.worker.postMessage({ canvas } satisfies LayerMessage, [canvas]);
    } catch {
      this.stop();
    }
  }

  private stop(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = null;
    this.isWorking.set(false);
  }
}
