/** Under a level's board: the foods that are still needed, and how each star stands. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Icon } from '@app/shared/icons/icon';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { injectStage } from '@app/stage/stage-context';
import type { Level, StarGoal } from '@games/snake/level/model/level';
import type { LevelTypes } from '@games/snake/level/model/level-settings';
import type { LevelProgress } from '@games/snake/level/rules/progress';
import mdiCircleMultiple from '@mdi/svg/svg/circle-multiple.svg';
import mdiFoodApple from '@mdi/svg/svg/food-apple.svg';
import mdiShoePrint from '@mdi/svg/svg/shoe-print.svg';
import mdiSubdirectoryArrowRight from '@mdi/svg/svg/subdirectory-arrow-right.svg';
import mdiTimerOutline from '@mdi/svg/svg/timer-outline.svg';
import { map } from 'rxjs';

const KINDS = {
  meals: { label: 'Foods', icon: mdiFoodApple },
  coins: { label: 'Coins', icon: mdiCircleMultiple },
  moves: { label: 'Moves', icon: mdiShoePrint },
  turns: { label: 'Turns', icon: mdiSubdirectoryArrowRight },
  seconds: { label: 'Seconds', icon: mdiTimerOutline },
};

interface Figure {
  readonly kind: keyof typeof KINDS;
  readonly now: number;
  readonly of: number;
}

/** Of two limits of one kind, the tighter is shown until it is passed. */
function limitFigure(kind: Figure['kind'], now: number, goals: readonly StarGoal[]): Figure[] {
  const limits = goals.filter((goal) => goal.kind === kind).map(({ count }) => count);
  const open = limits.filter((limit) => limit >= now);
  if (limits.length === 0) return [];
  return [{ kind, now, of: open.length > 0 ? Math.min(...open) : Math.max(...limits) }];
}

function figuresOf({ goal, starGoals }: Level, progress: LevelProgress): Figure[] {
  const { meals, mealsNeeded, mealsLeft, coins, coinsOnMap } = progress;
  // In a race a player wants their own count, and the rivals' scores are above the board.
  const eaten = goal.kind === 'eat' ? (meals[0] ?? 0) : mealsNeeded - mealsLeft;
  const targets: Figure[] = [
    { kind: 'meals', now: eaten, of: mealsNeeded },
    { kind: 'coins', now: coins, of: coinsOnMap },
  ];
  return [
    ...targets.filter(({ of }) => of > 0),
    ...limitFigure('moves', progress.moves, starGoals),
    ...limitFigure('turns', progress.turns, starGoals),
    ...limitFigure('seconds', Math.ceil(progress.elapsedMs / 1000), starGoals),
  ];
}

@Component({
  selector: 'app-level-gauge',
  imports: [Icon],
  template: `
    @for (figure of figures(); track figure.kind) {
      <span class="pill" [class.missed]="figure.now > figure.of" [title]="kinds[figure.kind].label">
        <app-icon [svg]="kinds[figure.kind].icon" />
        <span class="cdk-visually-hidden">{{ kinds[figure.kind].label }}</span>
        {{ figure.now }}/{{ figure.of }}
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
