/** The viewer's controls: the scrubber with its marks, the buttons, the time and the speed. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenuModule } from '@angular/material/menu';
import { MatSliderModule } from '@angular/material/slider';
import { CoveringMenu } from '@app/shared/cover/covering-menu';
import { FocusService } from '@app/shared/focus/focus.service';
import { clockTime } from '@app/shared/formatting/clock-time';
import { Icon } from '@app/shared/icons/icon';
import mdiCheck from '@mdi/svg/svg/check.svg';
import mdiChevronLeft from '@mdi/svg/svg/chevron-left.svg';
import mdiChevronRight from '@mdi/svg/svg/chevron-right.svg';
import mdiPause from '@mdi/svg/svg/pause.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiSkipForward from '@mdi/svg/svg/skip-forward.svg';
import type { ShownMark } from './marks';
import { LAST_SECONDS, PACES, type PlaybackController } from './playback-controller';

@Component({
  selector: 'app-playback-bar',
  imports: [CoveringMenu, Icon, MatButton, MatIconButton, MatMenuModule, MatSliderModule],
  templateUrl: './playback-bar.html',
  styleUrl: './playback-bar.scss',
  host: { role: 'group', 'aria-label': 'Replay controls' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaybackBar {
  readonly playback = input.required<PlaybackController>();
  readonly marks = input.required<readonly ShownMark[]>();

  /** A scrubber that kept the focus after a drag or a tap would take the viewer's keys. */
  protected readonly focus = inject(FocusService);
  protected readonly paces = PACES;
  protected readonly lastSeconds = `Last ${LAST_SECONDS} seconds`;
  protected readonly icons = {
    mdiCheck,
    mdiChevronLeft,
    mdiChevronRight,
    mdiPause,
    mdiPlay,
    mdiSkipForward,
  };

  protected readonly timeAt = (tick: number): string => clockTime(this.playback().timeAt(tick));
  protected readonly spoken = (tick: number): string => `${this.timeAt(tick)}, step ${tick}`;

  /** Playing on would pull the thumb from under the finger. */
  protected scrubTo(tick: number): void {
    this.playback().pause();
    this.playback().seek(tick);
  }
}
