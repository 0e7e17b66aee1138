/** Escape's stage: the board, which takes taps, the status bar, and the offer of the next level. */
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  ViewEncapsulation,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { Icon } from '@app/shared/icons/icon';
import { AppearanceService } from '@app/stage/appearance.service';
import { Arena } from '@app/stage/arena/arena';
import { LevelBanner } from '@app/stage/arena/level-banner';
import { StatusBar } from '@app/stage/arena/status-bar';
import { Board } from '@app/stage/board/board';
import { Scoreline } from '@app/stage/score/scoreline';
import { injectStage } from '@app/stage/stage-context';
import { BOARD_SIZE } from '@games/escape/levels';
import type { EscapeTypes } from '@games/escape/types';
import { map } from 'rxjs';
import { JUMP_ICON } from './escape-controls';
import { escapeSkin } from './escape-skin';
import { escapeStatus } from './escape-status';
import { SPRITE_BOX, SPRITES } from './sprites';
import { stepForTap } from './tap';

/** Without a size of its own, a picture fills its cell. */
function urlOf(shapes: string): string {
  return `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${SPRITE_BOX} ${SPRITE_BOX}' stroke-linecap='round' stroke-linejoin='round'>${shapes}</svg>")`;
}

@Component({
  selector: 'app-escape-stage',
  imports: [Arena, Board, Icon, LevelBanner, MatButton, Scoreline, StatusBar],
  templateUrl: './escape-stage.html',
  styleUrl: './escape-stage.scss',
  host: { '[class.smooth]': 'appearance.isMotionSmooth()', '[style]': 'sprites' },
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EscapeStage {
  protected readonly stage = injectStage<EscapeTypes>();
  protected readonly appearance = inject(AppearanceService);
  protected readonly size = BOARD_SIZE;
  protected readonly skin = escapeSkin;
  protected readonly sprites = Object.fromEntries(
    Object.entries(SPRITES).map(([name, shapes]) => [`--sprite-${name}`, urlOf(shapes)]),
  );
  protected readonly jumpIcon = JUMP_ICON;
  protected readonly grids$ = this.stage.frames$.pipe(map(({ view }) => view.board));
  protected readonly frame = toSignal(this.stage.frames$);
  protected readonly status = computed(() => {
    const frame = this.frame();
    return frame && escapeStatus(frame);
  });
  protected readonly clearedHeading = computed(
    () => $localize`Level ${this.frame()?.view.level}:level: cleared`,
  );

  protected tap({ x, y, currentTarget }: MouseEvent): void {
    const hero = this.frame()?.view.hero;
    if (!hero || !(currentTarget instanceof Element)) return;
    const step = stepForTap({ x, y }, currentTarget.getBoundingClientRect(), hero);
    if (step) this.stage.send(step);
  }
}
