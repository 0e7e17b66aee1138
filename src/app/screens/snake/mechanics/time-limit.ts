/** The time limit on the page: a clock that counts down, and ticks through its last seconds. */
import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { clockTime } from '@app/shared/formatting/clock-time';
import { counted } from '@app/shared/formatting/counted';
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
  host: { role: 'timer', 'aria-label': 'Time left', '[class.short]': 'isShort()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class TimeLeft {
  private readonly stage = injectStage<SnakeTypes>();
  private readonly limit = valueIn(this.stage.screen.settings, timeLimit.setting);
  private readonly seconds = toSteadySignal(
    this.stage.frames$.pipe(map(({ view }) => secondsLeft(this.limit, view.elapsedMs))),
  );

  protected readonly timer = mdiTimerOutline;
  protected readonly text = computed(() =>
    clockTime((this.seconds() ?? this.limit) * MS_PER_SECOND),
  );
  protected readonly isShort = computed(() => (this.seconds() ?? this.limit) <= LAST_SECONDS);
}

function spellOut(seconds: number): string {
  return seconds % SECONDS_PER_MINUTE === 0
    ? counted(seconds / SECONDS_PER_MINUTE, 'minute')
    : counted(seconds, 'second');
}

export const timeLimitUi = defineMixableUi({
  rules: timeLimit,
  name: 'Time limit',
  noun: 'a time limit',
  sentence: (seconds) => `The game ends after ${spellOut(seconds)}.`,
  rivalsSentence: 'Then the highest score wins.',
  group: 'Time',
  options: { 30: '30 s', 60: '1 min', 120: '2 min', 300: '5 min' },
  gauge: () => TimeLeft,
  cues: CLOCK_CUES,
  endings: {
    timeUp: ({ isSeveral }) => (isSeveral ? 'Time is up, so the score decides.' : 'Time is up.'),
  },
});
