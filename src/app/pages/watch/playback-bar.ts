/** The viewer's controls: the scrubber with its marks, the buttons, the time and the speed. */
import { Directionality } from '@angular/cdk/bidi';
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenuModule } from '@angular/material/menu';
import { MatSliderModule } from '@angular/material/slider';
import { CoveringMenu } from '@app/shared/cover/covering-menu';
import { FocusService } from '@app/shared/focus/focus.service';
import { clockTime } from '@app/shared/formatting/clock-time';
import { icu } from '@app/shared/formatting/icu';
import { LocalNumberPipe } from '@app/shared/formatting/number.pipe';
import { Icon } from '@app/shared/icons/icon';
import mdiCheck from '@mdi/svg/svg/check.svg';
import mdiChevronLeft from '@mdi/svg/svg/chevron-left.svg';
import mdiChevronRight from '@mdi/svg/svg/chevron-right.svg';
import mdiPause from '@mdi/svg/svg/pause.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiSkipForward from '@mdi/svg/svg/skip-forward.svg';
import type { ShownMark } from './marks';
import { LAST_SECONDS, PACES, type PlaybackController } from './playback-controller';

const LABELS = {
  controls: $localize`Replay controls`,
  play: $localize`:playback|:Play`,
  pause: $localize`Pause`,
  lastSeconds: icu($localize`Last {count, plural, one {# second} other {# seconds}}`, {
    count: LAST_SECONDS,
  }),
};

/** The slider places its thumb by this service, and not by the `direction` in its styles. */
function leftToRight(): Directionality {
  const directionality = new Directionality();
  directionality.valueSignal.set('ltr');
  return directionality;
}

@Component({
  selector: 'app-playback-bar',
  imports: [
    CoveringMenu,
    Icon,
    LocalNumberPipe,
    MatButton,
    MatIconButton,
    MatMenuModule,
    MatSliderModule,
  ],
  templateUrl: './playback-bar.html',
  styleUrl: './playback-bar.scss',
  host: { role: 'group', '[attr.aria-label]': 'labels.controls' },
  viewProviders: [{ provide: Directionality, useFactory: leftToRight }],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaybackBar {
  readonly playback = input.required<PlaybackController>();
  readonly marks = input.required<readonly ShownMark[]>();

  /** A scrubber that kept the focus after a drag or a tap would take the viewer's keys. */
  protected readonly focus = inject(FocusService);
  protected readonly paces = PACES;
  protected readonly labels = LABELS;
  protected readonly icons = {
    mdiCheck,
    mdiChevronLeft,
    mdiChevronRight,
    mdiPause,
    mdiPlay,
    mdiSkipForward,
  };

  protected readonly timeAt = (tick: number): string => clockTime(this.playback().timeAt(tick));
  protected readonly spoken = (tick: number): string =>
    $localize`${this.timeAt(tick)}:time:, step ${tick}:step:`;

  /** Playing on would pull the thumb from under the finger. */
  protected scrubTo(tick: number): void {
    this.playback().pause();
    this.playback().seek(tick);
  }
}
