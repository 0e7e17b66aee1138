/** Glide's stage: the scores above the arena, and the canvas. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { Arena } from '@app/stage/arena/arena';
import { Scene, type Painter } from '@app/stage/canvas/scene';
import { Scoreline } from '@app/stage/score/scoreline';
import { injectStage } from '@app/stage/stage-context';
import { ARENA, type GlideTypes } from '@games/glide/model';
import { map } from 'rxjs';
import { OutfitService } from '../snake-art/wardrobe/outfit.service';
import { momentsOf, type GlideMoment } from './drawing/moments';
import { glideLookOf, paintGlide } from './drawing/paint-glide';
import { glowingPlayers } from './glow';

@Component({
  selector: 'app-glide-stage',
  imports: [Arena, Scene, Scoreline],
  template: `
    <app-arena [size]="size" units="points">
      <app-scoreline header [glowing]="glowing() ?? []" />
      <div class="lawn"></div>
      <app-scene [size]="size" [values]="moments$" [painter]="painter()" />
    </app-arena>
  `,
  styles: `
    app-arena {
      --board-veil: rgb(0 128 48 / 45%);
    }
    .lawn {
      --stripe: calc(var(--unit) * 34);

      background: var(
        --board-pattern,
        repeating-linear-gradient(
          125deg,
          var(--board-ground) 1px var(--stripe),
          var(--board-ground-alt) calc(var(--stripe) + 1px) calc(2 * var(--stripe)),
          var(--board-ground) calc(2 * var(--stripe) + 1px)
        )
      );
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GlideStage {
  private readonly frames$ = injectStage<GlideTypes>().frames$;
  private readonly players = injectStage<GlideTypes>().screen.settings.players;
  private readonly outfit = inject(OutfitService);

  protected readonly moments$ = momentsOf(this.frames$);
  protected readonly size = ARENA;
  protected readonly painter = computed((): Painter<GlideMoment> => {
    const look = glideLookOf(this.outfit, this.players);
    return (brush, moment) => paintGlide(brush, moment, look);
  });
  protected readonly glowing = toSteadySignal(this.frames$.pipe(map(glowingPlayers)));
}
