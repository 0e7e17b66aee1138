/** Stores what each run of a level comes to: its stars, or one more failure. */
import { Directive, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { adventureLevel, type AdventureLevel } from '@app/catalogue/adventure/adventure-levels';
import { LastGameService } from '@app/data/last-game/last-game.service';
import { STARS, type AdventureProgress } from '@app/data/progress/adventure-progress';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { starsOfRun } from '@app/screens/snake/level/stars-of-run';
import { GameSession } from '@app/session/game-session';
import type { Frame } from '@engine/runtime/protocol';
import type { SnakeView } from '@games/snake/core/state';
import { isWon } from '@games/snake/level/stars';
import { filter, withLatestFrom } from 'rxjs';

@Directive()
export class StarKeeper {
  private readonly session = inject(GameSession);
  private readonly progress = inject(AdventureProgressService);
  private readonly lastGame = inject(LastGameService);

  /** As it stood when the present run was loaded, to tell what that run has added. */
  readonly before = signal<AdventureProgress>({});
  readonly isSaved = signal(true);

  constructor() {
    const { frames$, gameOver$ } = inject(GameEngineService);
    const { runLoading$, runLeaving$ } = this.session;
    runLoading$.pipe(takeUntilDestroyed()).subscribe(() => {
      this.before.set(this.progress.stored.value());
      this.isSaved.set(true);
    });
    gameOver$
      .pipe(withLatestFrom(frames$), takeUntilDestroyed())
      .subscribe(([, frame]) => this.finish(frame));
    runLeaving$
      .pipe(
        filter((reason) => reason === 'restart'),
        withLatestFrom(frames$),
        takeUntilDestroyed(),
      )
      .subscribe(([, frame]) => this.giveUp(frame));
  }

  private get entry(): AdventureLevel | undefined {
    const request = this.session.request();
    return request?.kind === 'adventure' ? adventureLevel(request.levelId) : undefined;
  }

  private finish(frame: Frame): void {
    const { entry } = this;
    if (!entry) return;
    if (!isWon(frame.status.outcome)) {
      this.progress.recordFailure(entry.id);
      return;
    }
    const [earned, { progress }] = [starsOfRun(entry.level, frame), frame.view as SnakeView];
    const best = entry.kind === 'puzzle' ? { moves: progress?.moves } : { ms: progress?.elapsedMs };
    const stars = STARS.filter((star) => earned[star]);
    this.isSaved.set(this.progress.recordWin(entry.id, { stars, ...best }));
    // The next visit opens on the map, and not on a level that is done.
    this.lastGame.write('adventure');
  }

  /** A puzzle is seldom lost, so starting it again counts as a failure. */
  private giveUp({ tick, status }: Frame): void {
    const { entry } = this;
    if (entry?.kind === 'puzzle' && tick > 0 && !status.outcome)
      this.progress.recordFailure(entry.id);
  }
}
