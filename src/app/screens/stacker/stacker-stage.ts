/** Stacker's stage: the well, with the held piece and the figures on one side and the preview on the other. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { Arena } from '@app/stage/arena/arena';
import { Board } from '@app/stage/board/board';
import { Scoreline } from '@app/stage/score/scoreline';
import { injectStage } from '@app/stage/stage-context';
import { SPRINT_LINES, TIME_LIMIT_SECONDS } from '@games/stacker/goals';
import { LINES_PER_LEVEL } from '@games/stacker/scoring';
import type { StackerTypes } from '@games/stacker/types';
import { VISIBLE } from '@games/stacker/well';
import { map } from 'rxjs';
import { LastSplit } from '../sprint/last-split';
import { SprintKeeper } from '../sprint/sprint-keeper';
import { Timer } from '../sprint/timer';
import { FeatCallout } from './feat-callout';
import { LineFlash } from './line-flash';
import { pacesIn } from './pace';
import { PiecePicture } from './piece-picture';
import { hudOf } from './stacker-hud';
import { stackerSkin } from './stacker-skin';
import { PieceTouch } from './touch/piece-touch';

const MS_PER_SECOND = 1000;

@Component({
  selector: 'app-stacker-stage',
  imports: [
    Arena,
    Board,
    FeatCallout,
    LastSplit,
    LineFlash,
    PiecePicture,
    PieceTouch,
    Scoreline,
    Timer,
  ],
  templateUrl: './stacker-stage.html',
  styleUrl: './stacker-stage.scss',
  hostDirectives: [SprintKeeper],
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StackerStage {
  private readonly stage = injectStage<StackerTypes>();
  private readonly frames$ = this.stage.frames$;

  protected readonly goal = this.stage.screen.settings.goal;
  protected readonly limitMs =
    this.goal === 'twoMinutes' ? TIME_LIMIT_SECONDS * MS_PER_SECOND : undefined;
  protected readonly sprintLines = SPRINT_LINES;
  protected readonly size = VISIBLE;
  protected readonly linesPerLevel = LINES_PER_LEVEL;
  protected readonly skin = stackerSkin;
  protected readonly grids$ = this.frames$.pipe(map(({ view }) => view.board));
  protected readonly hud = toSteadySignal(this.frames$.pipe(map(hudOf)));
  protected readonly pace = toSteadySignal(pacesIn(this.frames$));
}
