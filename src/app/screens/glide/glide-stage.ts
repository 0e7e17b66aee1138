/** Glide's stage: the scores above the arena, and the canvas. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { Arena } from '@app/stage/arena/arena';
import { Scene } from '@app/stage/canvas/scene';
import { Scoreline } from '@app/stage/score/scoreline';
import { injectStage } from '@app/stage/stage-context';
import { ARENA, type GlideTypes } from '@games/glide/model';
import { map } from 'rxjs';
import { paintGlide } from './drawing/paint-glide';
import { glowingPlayers } from './glow';

@Component({
  selector: 'app-glide-stage',
  imports: [Arena, Scene, Scoreline],
  template: `
    <app-arena [size]="size" units="points">
      <app-scoreline header [glowing]="glowing() ?? []" />
      <div class="lawn"></div>
      <app-scene [size]="size" [values]="frames$" [painter]="painter" />
    </app-arena>
  `,
  styles: `
    app-arena {
      --board-veil: rgb(0 128 48 / 45%);
    }
    .lawn {
      --stripe: calc(var(--unit) * 34);

      background:
        radial-gradient(
          farthest-corner,
          transparent 55%,
          color-mix(in srgb, var(--board-rim) 22%, transparent)
        ),
        repeating-linear-gradient(
          125deg,
          var(--board-ground) 1px var(--stripe),
          var(--board-ground-alt) calc(var(--stripe) + 1px) calc(2 * var(--stripe)),
          var(--board-ground) calc(2 * var(--stripe) + 1px)
        );
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GlideStage {
  protected readonly frames$ = injectStage<GlideTypes>().frames$;
  protected readonly size = ARENA;
  protected readonly painter = paintGlide;
  protected readonly glowing = toSteadySignal(this.frames$.pipe(map(glowingPlayers)));
}
