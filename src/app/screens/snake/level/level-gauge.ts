/** Under a level's board: its foods, and how each star stands. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Icon } from '@app/shared/icons/icon';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { injectStage } from '@app/stage/stage-context';
import type { LevelTypes } from '@games/snake/level/model/level-settings';
import mdiCircleMultiple from '@mdi/svg/svg/circle-multiple.svg';
import mdiFoodApple from '@mdi/svg/svg/food-apple.svg';
import mdiShoePrint from '@mdi/svg/svg/shoe-print.svg';
import mdiSubdirectoryArrowRight from '@mdi/svg/svg/subdirectory-arrow-right.svg';
import mdiSwordCross from '@mdi/svg/svg/sword-cross.svg';
import mdiTimerOutline from '@mdi/svg/svg/timer-outline.svg';
import { map } from 'rxjs';
import { figuresOf } from './gauge-figures';

const KINDS = {
  meals: { label: $localize`Foods`, icon: mdiFoodApple },
  rivalMeals: { label: $localize`Foods of the best rival`, icon: mdiSwordCross },
  coins: { label: $localize`:things to collect|:Coins`, icon: mdiCircleMultiple },
  moves: { label: $localize`Moves`, icon: mdiShoePrint },
  turns: { label: $localize`:changes of direction|:Turns`, icon: mdiSubdirectoryArrowRight },
  seconds: { label: $localize`Seconds`, icon: mdiTimerOutline },
};

@Component({
  selector: 'app-level-gauge',
  imports: [Icon],
  template: `
    @for (figure of figures(); track figure.kind) {
      <span class="pill" [class.missed]="figure.now > figure.of" [title]="kinds[figure.kind].label">
        <app-icon [svg]="kinds[figure.kind].icon" />
        <span class="cdk-visually-hidden">{{ kinds[figure.kind].label }}</span>
        <span class="ltr">{{ figure.now }}/{{ figure.of }}</span>
      </span>
    }
  `,
  styles: `
    @use '../mechanics/gauge';

    :host {
      display: contents;
    }
    .pill {
      @include gauge.pill;
    }
    .missed {
      color: var(--mat-sys-error);
      text-decoration: line-through;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelGauge {
  private readonly stage = injectStage<LevelTypes>();

  protected readonly kinds = KINDS;
  protected readonly figures = toSteadySignal(
    this.stage.frames$.pipe(
      map(({ view: { progress } }) =>
        progress ? figuresOf(this.stage.screen.settings.level, progress) : [],
      ),
    ),
  );
}
