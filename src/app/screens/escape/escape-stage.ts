/** Escape's stage: the board, which takes taps, the status bar, and the offer of the next level. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { ViewEncapsulation } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { BOARD_SIZE } from '@games/escape/levels';
import type { EscapeTypes } from '@games/escape/types';
import { map } from 'rxjs';
import { Board } from '../../board/board';
import { Icon } from '../../icon/icon';
import { Arena } from '../../play/stage/arena';
import { LevelBanner } from '../../play/stage/level-banner';
import { injectStage } from '../../play/stage/stage-context';
import { StatusBar } from '../../play/stage/status-bar';
import { Scoreline } from '../../score/scoreline';
import { AppearanceService } from '../../settings/appearance.service';
import { JUMP_ICON } from './escape-controls';
import { escapeSkin } from './escape-skin';
import { escapeStatus } from './escape-status';
import { stepForTap } from './tap';

@Component({
  selector: 'app-escape-stage',
  imports: [Arena, Board, Icon, LevelBanner, MatButton, Scoreline, StatusBar],
  templateUrl: './escape-stage.html',
  styleUrl: './escape-stage.scss',
  host: { '[class.smooth]': 'appearance.isMotionSmooth()' },
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EscapeStage {
  protected readonly stage = injectStage<EscapeTypes>();
  protected readonly appearance = inject(AppearanceService);
  protected readonly size = BOARD_SIZE;
  protected readonly skin = escapeSkin;
  protected readonly jumpIcon = JUMP_ICON;
  protected readonly grids$ = this.stage.frames$.pipe(map(({ view }) => view.board));
  protected readonly frame = toSignal(this.stage.frames$);
  protected readonly status = computed(() => {
    const frame = this.frame();
    return frame && escapeStatus(frame);
  });

  protected tap({ x, y, currentTarget }: MouseEvent): void {
    const hero = this.frame()?.view.hero;
    if (!hero || !(currentTarget instanceof Element)) return;
    const step = stepForTap({ x, y }, currentTarget.getBoundingClientRect(), hero);
    if (step) this.stage.send(step);
  }
}
