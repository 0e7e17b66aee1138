/** Breaker's stage: the score, the switch for gifts, and the arena on two canvases. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatIconButton } from '@angular/material/button';
import { Icon } from '@app/shared/icons/icon';
import { Arena } from '@app/stage/arena/arena';
import { Scene } from '@app/stage/canvas/scene';
import { Scoreline } from '@app/stage/score/scoreline';
import { injectStage } from '@app/stage/stage-context';
import { ARENA, type BreakerTypes } from '@games/breaker/model';
import mdiGiftOffOutline from '@mdi/svg/svg/gift-off-outline.svg';
import mdiGift from '@mdi/svg/svg/gift.svg';
import { distinctUntilChanged, map } from 'rxjs';
import { paintAction } from './drawing/paint-action';
import { paintWall } from './drawing/paint-bricks';
import { spokenStanding } from './drawing/standing';
import { EarlyChoices } from './early-choices';
import { PaddlePointer } from './paddle-pointer';

@Component({
  selector: 'app-breaker-stage',
  imports: [Arena, Icon, MatIconButton, PaddlePointer, Scene, Scoreline],
  template: `
    <app-arena [size]="size" units="points">
      <app-scoreline header>
        <button
          matIconButton
          aria-label="Gifts"
          i18n-aria-label
          [attr.aria-pressed]="giftsOn()"
          (click)="stage.send({ type: 'toggleGifts' })"
        >
          <app-icon [svg]="giftsOn() ? icons.on : icons.off" />
        </button>
      </app-scoreline>
      <div class="court" appPaddlePointer></div>
      <app-scene [size]="size" [values]="bricks$" [painter]="paintWall" />
      <app-scene [size]="size" [values]="frames$" [painter]="paintAction" />
      <p class="cdk-visually-hidden" role="status">{{ standing() }}</p>
    </app-arena>
  `,
  styleUrl: './breaker-stage.scss',
  providers: [EarlyChoices],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BreakerStage {
  protected readonly stage = injectStage<BreakerTypes>();
  protected readonly frames$ = inject(EarlyChoices).frames$;
  private readonly views$ = this.frames$.pipe(map(({ view }) => view));

  protected readonly size = ARENA;
  protected readonly icons = { on: mdiGift, off: mdiGiftOffOutline };
  protected readonly paintWall = paintWall;
  protected readonly paintAction = paintAction;
  /** The wall is most of the painting and seldom changes, so it has a canvas of its own. */
  protected readonly bricks$ = this.views$.pipe(
    map(({ bricks }) => bricks),
    distinctUntilChanged((a, b) => a.join() === b.join()),
  );
  protected readonly giftsOn = toSignal(this.views$.pipe(map(({ giftsOn }) => giftsOn)), {
    initialValue: true,
  });
  protected readonly standing = toSignal(this.views$.pipe(map(spokenStanding)));
}
