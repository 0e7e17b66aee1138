/** Plays the best run in a worker of its own, in step with the game, and draws it over the board. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import { subscribeOnceRendered } from '@app/shared/signals/subscribe-once-rendered';
import { GhostSnake } from '@app/stage/ghost/ghost-snake';
import { StageContext } from '@app/stage/stage-context';
import { decodeReplay } from '@engine/replay/codec/codec';
import type { Replay } from '@engine/replay/replay';
import type { SnakeView } from '@games/snake/core/state';
import { distinctUntilChanged, EMPTY, map, switchMap, type Observable } from 'rxjs';
import { snakeGhost } from '../drawing/snake-ghost';

@Component({
  selector: 'app-best-ghost',
  imports: [GhostSnake],
  template: '<app-ghost-snake [outlines]="outlines$" />',
  styles: ':host { position: absolute; inset: 0; pointer-events: none; }',
  providers: [GameEngineService],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BestGhost {
  /** The code of its replay. One that cannot be played shows no ghost, and the sprint goes on. */
  readonly code = input.required<string>();

  private readonly screen = inject(StageContext).screen;
  private readonly game = inject(GameEngineService, { skipSelf: true });
  private readonly ghost = inject(GameEngineService);

  protected readonly outlines$ = this.ghost.frames$.pipe(
    map(({ view }) => snakeGhost.outline(view as SnakeView)),
  );

  constructor() {
    const ticks$ = toObservable(this.code).pipe(
      switchMap(decodeReplay),
      switchMap(({ replay }) => (replay ? this.follow(replay) : EMPTY)),
    );
    subscribeOnceRendered(ticks$, (tick) => this.ghost.send({ type: 'seek', tick }));
  }

  /** Gives each tick of the replay that is to be shown. */
  private follow(replay: Replay): Observable<number> {
    this.ghost.open(() => this.screen().createWorker());
    this.ghost.watch(replay);
    return this.game.frames$.pipe(
      map(({ tick }) => Math.min(tick, replay.ticks)),
      distinctUntilChanged(),
    );
  }
}
