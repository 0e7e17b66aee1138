/** One player's score, painted on a canvas from the engine's observables. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import { listWithCommas } from '@app/shared/formatting/lists';
import { isolate } from '@app/shared/language/isolate';
import { SharpCanvas } from '../canvas/sharp-canvas';
import { paintScore } from './paint-score';

@Component({
  selector: 'app-score',
  imports: [SharpCanvas],
  template: `
    <canvas
      appSharpCanvas
      role="img"
      [attr.aria-label]="description()"
      [attr.data-score]="points()"
    ></canvas>
  `,
  styles: `
    :host {
      position: relative;
      display: block;
      font-family: var(--font-display);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Score {
  readonly player = input(0);
  /** The player's name, where there are several. */
  readonly name = input<string>();
  readonly isGlowing = input(false);

  private readonly canvas = viewChild.required(SharpCanvas);
  private readonly scores = toSignal(inject(GameEngineService).scores$);

  protected readonly points = computed(() => this.scores()?.[this.player()] ?? 0);
  protected readonly description = computed(() => {
    const [score, name] = [$localize`Score ${this.points()}:points:`, this.name()];
    return name ? listWithCommas([score, isolate(name)]) : score;
  });

  constructor() {
    afterRenderEffect(() => {
      const surface = this.canvas().surface();
      const label = isolate(this.name() ?? $localize`Score`).toUpperCase();
      if (surface)
        paintScore(surface, { label, points: this.points(), isGlowing: this.isGlowing() });
    });
  }
}
