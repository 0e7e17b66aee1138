/** The viewer's controls: the scrubber with its marks, the buttons, the time and the speed. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenuModule } from '@angular/material/menu';
import { MatSliderModule } from '@angular/material/slider';
import { mdiCheck, mdiChevronLeft, mdiChevronRight, mdiPause, mdiPlay } from '@mdi/js';
import { mdiSkipForward } from '@mdi/js';
import { Icon } from '../../icon/icon';
import { clockTime } from '../clock-time';
import type { ShownMark } from './marks';
import { LAST_SECONDS, PACES, type Transport } from './transport';

@Component({
  selector: 'app-transport-bar',
  imports: [Icon, MatButton, MatIconButton, MatMenuModule, MatSliderModule],
  templateUrl: './transport-bar.html',
  styleUrl: './transport-bar.scss',
  host: { role: 'group', 'aria-label': 'Replay controls' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TransportBar {
  readonly transport = input.required<Transport>();
  readonly marks = input.required<readonly ShownMark[]>();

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

  protected readonly timeAt = (tick: number): string => clockTime(this.transport().timeAt(tick));
  protected readonly spoken = (tick: number): string => `${this.timeAt(tick)}, step ${tick}`;

  /** Playing on would pull the thumb from under the finger. */
  protected scrubTo(tick: number): void {
    this.transport().pause();
    this.transport().seek(tick);
  }
}
