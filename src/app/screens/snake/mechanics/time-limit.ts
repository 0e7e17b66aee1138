/** The time limit on the page: a clock that counts down, and ticks through its last seconds. */
import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { clockTime } from '@app/shared/formatting/clock-time';
import { icu } from '@app/shared/formatting/icu';
import { Icon } from '@app/shared/icons/icon';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { injectStage } from '@app/stage/stage-context';
import { valueIn } from '@games/snake/core/setting';
import type { SnakeTypes } from '@games/snake/core/state';
import { LAST_SECONDS, secondsLeft, timeLimit } from '@games/snake/mechanics/time-limit';
import mdiTimerOutline from '@mdi/svg/svg/timer-outline.svg';
import { map } from 'rxjs';
import { CLOCK_CUES } from '../../clock-cues';
import { defineMixableUi } from './mechanic-ui';

const MS_PER_SECOND = 1000;
const SECONDS_PER_MINUTE = 60;

@Component({
  selector: 'app-time-left',
  imports: [Icon],
  template: '<app-icon [svg]="timer" />{{ text() }}',
  styles: `
    @use 'gauge';

    :host {
      @include gauge.pill;
    }
    :host(.short) {
      background: var(--mat-sys-error);
      color: var(--mat-sys-on-error);
    }
  `,
  host: { role: 'timer', '[attr.aria-label]': 'label', '[class.short]': 'isShort()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class TimeLeft {
  private readonly stage = injectStage<SnakeTypes>();
  private readonly limit = valueIn(this.stage.screen.settings, timeLimit.setting);
  private readonly seconds = toSteadySignal(
    this.stage.frames$.pipe(map(({ view }) => secondsLeft(this.limit, view.elapsedMs))),
  );

  protected readonly label = $localize`Time left`;
  protected readonly timer = mdiTimerOutline;
  protected readonly text = computed(() =>
    clockTime((this.seconds() ?? this.limit) * MS_PER_SECOND),
  );
  protected readonly isShort = computed(() => (this.seconds() ?? this.limit) <= LAST_SECONDS);
}

function sentenceFor(seconds: number): string {
  const minutes = seconds / SECONDS_PER_MINUTE;
  return Number.isInteger(minutes)
    ? icu($localize`The game ends after {minutes, plural, one {# minute} other {# minutes}}.`, {
        minutes,
      })
    : icu($localize`The game ends after {seconds, plural, one {# second} other {# seconds}}.`, {
        seconds,
      });
}

export const timeLimitUi = defineMixableUi({
  rules: timeLimit,
  name: $localize`Time limit`,
  sentence: sentenceFor,
  rivalsSentence: $localize`Then the highest score wins.`,
  group: 'time',
  options: {
    30: $localize`30 s`,
    60: $localize`1 min`,
    120: $localize`2 min`,
    300: $localize`5 min`,
  },
  gauge: () => TimeLeft,
  cues: CLOCK_CUES,
  endings: {
    timeUp: ({ isSeveral }) =>
      isSeveral ? $localize`Time is up, so the score decides.` : $localize`Time is up.`,
  },
});
