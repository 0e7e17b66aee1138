/** The goal on the page: how far each player has come. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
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
    <span class="cdk-visually-hidden">{{ hasRivals ? 'Foods of the leader' : 'Foods' }}</span>
    {{ mostMeals() }} / {{ target }}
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
  protected readonly hasRivals = !!this.stage.screen.players;
  protected readonly mostMeals = toSteadySignal(
    this.stage.frames$.pipe(map(({ view }) => Math.max(0, ...(view.meals ?? [])))),
  );
}

export const goalUi = defineMixableUi({
  rules: goal,
  name: 'Finish line',
  noun: 'a goal',
  sentence: (foods) => (foods === 1 ? 'Eat one food to win.' : `Eat ${foods} foods to win.`),
  group: 'Time',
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
  endings: { goalReached: () => 'The finish line is reached.' },
});
