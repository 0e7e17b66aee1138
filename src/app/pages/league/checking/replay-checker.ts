/** A game's worker, which plays one replay after another through to its end. */
import type { Injector } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import { OpeningError } from '@app/game/replay-problems';
import type { Screen } from '@app/game/screen';
import type { Replay } from '@engine/replay/replay';
import type { ReplaySummary } from '@engine/replay/timeline';
import type { Report } from '@engine/runtime/protocol';
import { filter, firstValueFrom, merge, type Observable } from 'rxjs';

/** The worker's script could not be fetched, which is no fault of any replay. */
export class WorkerNotLoadedError extends Error {}

export class ReplayChecker {
  private readonly engine = new GameEngineService();
  private readonly answers$: Observable<Report | { code: string }>;
  private isClosed = false;

  constructor(
    private readonly screen: Screen,
    injector: Injector,
  ) {
    this.answers$ = merge(
      this.engine.reports$.pipe(filter(({ type }) => type !== 'checking')),
      toObservable(this.engine.problem, { injector }).pipe(
        // The signal is asked again, because the observable hears of a change a moment late.
        filter((problem) => problem !== null && problem === this.engine.problem()),
        filter((problem) => problem !== null),
        filter(({ code }) => code !== 'silent'),
      ),
    );
    this.openWorker();
  }

  /** Null if the rules threw, or it is closed. Rejects with an `OpeningError` if they refuse the run. */
  async playThrough(replay: Replay): Promise<ReplaySummary | null> {
    if (this.isClosed) return null;
    const answering = firstValueFrom(this.answers$, { defaultValue: null });
    this.engine.watch(replay);
    const answer = await answering;
    if (!answer) return null;
    if ('survey' in answer) return answer.survey;
    if ('problem' in answer) throw new OpeningError(answer.problem);
    if ('code' in answer && answer.code === 'notLoaded') throw new WorkerNotLoadedError();
    this.openWorker();
    return null;
  }

  /** Ends the worker, even in the middle of a run. The name lets RxJS's `using` call it. */
  unsubscribe(): void {
    this.isClosed = true;
    this.engine.close();
  }

  private openWorker(): void {
    this.engine.open(() => this.screen.createWorker());
  }
}
