/** The goal on the page: how far each player has come. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { icu } from '@app/shared/formatting/icu';
import { Icon } from '@app/shared/icons/icon';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { injectStage } from '@app/stage/stage-context';
import { valueIn } from '@games/snake/core/setting';
import type { SnakeTypes } from '@games/snake/core/state';
import { goal } from '@games/snake/mechanics/goal';
import mdiFlagCheckered from '@mdi/svg/svg/flag-checkered.svg';
import { map } from 'rxjs';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-goal-gauge',
  imports: [Icon],
  template: `
    <app-icon [svg]="flag" />
    <span class="cdk-visually-hidden">{{ label }}</span>
    <span class="ltr"> {{ mostMeals() }} / {{ target }} </span>
  `,
  styles: `
    @use 'gauge';

    :host {
      @include gauge.pill;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GoalGauge {
  private readonly stage = injectStage<SnakeTypes>();

  protected readonly flag = mdiFlagCheckered;
  protected readonly target = valueIn(this.stage.screen.settings, goal.setting);
  protected readonly label = this.stage.screen.players
    ? $localize`Foods of the leader`
    : $localize`Foods`;
  protected readonly mostMeals = toSteadySignal(
    this.stage.frames$.pipe(map(({ view }) => Math.max(0, ...(view.meals ?? [])))),
  );
}

export const goalUi = defineMixableUi({
  rules: goal,
  name: $localize`Finish line`,
  sentence: (count) =>
    icu($localize`Eat {count, plural, one {one food} other {# foods}} to win.`, { count }),
  group: 'time',
  options: { 10: '10', 20: '20', 50: '50', 100: '100' },
  gauge: () => GoalGauge,
  cues: {
    goalNear: {
      cue: 'tap',
      // The bell for the last lap.
      sound: [
        {
          wave: 'sine',
          hertz: 1319,
          notes: [0, 0, 0],
          gap: 0.11,
          delay: 0.12,
          seconds: 0.3,
          level: 0.4,
        },
      ],
    },
  },
  endings: { goalReached: () => $localize`The finish line is reached.` },
});
