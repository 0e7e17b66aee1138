/** The chosen snake, eating the chosen food. It crawls for a few seconds after each choice or touch. */
import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { Coat } from '@app/screens/snake-art/wardrobe/coat';
import type { Sprite } from '@app/screens/snake-art/wardrobe/sprite';
import { AppearanceService } from '@app/stage/appearance.service';
import { Scene, type Painter } from '@app/stage/canvas/scene';
import { animationFrames, defer, map, of, startWith, takeWhile, type Observable } from 'rxjs';
import { paintPreview, PREVIEW_MS, PREVIEW_SIZE } from './paint-samples';

/** The time since this call, on each animation frame until the preview has run its course. */
function crawlTimes(): Observable<number> {
  const start = performance.now();
  const elapsed = (): number => performance.now() - start;
  return defer(() => animationFrames().pipe(map(elapsed), startWith(elapsed()))).pipe(
    takeWhile((ms) => ms < PREVIEW_MS, true),
    map((ms) => Math.min(ms, PREVIEW_MS)),
  );
}

@Component({
  selector: 'app-snake-preview',
  imports: [Scene],
  template: '<app-scene [size]="size" [values]="times()" [painter]="painter()" />',
  host: {
    role: 'img',
    class: 'own-colours',
    '[style.aspect-ratio]': 'size.width / size.height',
    '(pointerdown)': 'wake()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SnakePreview {
  readonly coat = input.required<Coat>();
  readonly food = input.required<Sprite>();

  private readonly prefersStillness = inject(AppearanceService).prefersStillness;
  private readonly touches = signal(0);

  protected readonly size = PREVIEW_SIZE;
  protected readonly painter = computed((): Painter<number> => {
    const [coat, food] = [this.coat(), this.food()];
    return ({ context }, ms) => paintPreview(context, coat, food, ms);
  });
  protected readonly times = computed(() => {
    this.painter();
    this.touches();
    return this.prefersStillness() ? of(PREVIEW_MS) : crawlTimes();
  });

  protected wake(): void {
    this.touches.update((count) => count + 1);
  }
}
