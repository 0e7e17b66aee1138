/** Saves a sprint's segments as they are run, and the run once it finishes. It goes on the stage. */
import { Directive, inject } from '@angular/core';
import { timeOf, type BestRun } from '@app/data/sprints/sprint-records';
import { SprintRecordsService } from '@app/data/sprints/sprint-records.service';
import type { Course } from '@app/game/course';
import { GameEngineService } from '@app/game/game-engine.service';
import { GameSession } from '@app/session/game-session';
import { FinishedRunsService } from '@app/session/recording/finished-runs.service';
import { scoringOf, type PlayRequest } from '@app/session/session-request';
import { subscribeOnceRendered } from '@app/shared/signals/subscribe-once-rendered';
import { encodeReplay } from '@engine/replay/codec/codec';
import type { Frame } from '@engine/runtime/protocol';
import { splitsAt } from './inject-splits';

@Directive()
export class SprintKeeper {
  private readonly session = inject(GameSession);
  private readonly engine = inject(GameEngineService);
  private readonly records = inject(SprintRecordsService);
  private readonly finished = inject(FinishedRunsService);
  private latest: BestRun | null = null;

  constructor() {
    subscribeOnceRendered(this.engine.frames$, (frame) => {
      const request = this.session.request();
      if (request && request.kind !== 'watch' && scoringOf(request).kind === 'sprint')
        this.take(request, frame);
    });
  }

  private take(request: PlayRequest, frame: Frame): void {
    const [{ course }, setup] = [request.screen, this.engine.setup()];
    if (!course || setup?.id !== frame.runId) return;
    const splits = splitsAt(course, frame);
    const known = this.latest?.runId === setup.id ? this.latest.splits.length : 0;
    if (splits.length <= known) return;

    this.latest = { runId: setup.id, at: Date.now(), seed: setup.seed, splits };
    const isFinished = splits.length === course.marks.length;
    this.records.add(course.key, this.latest, isFinished);
    if (isFinished) void this.addReplay(request, course, this.latest);
  }

  /** It follows the time, which must not wait for the packing. */
  private async addReplay(request: PlayRequest, { key }: Course, run: BestRun): Promise<void> {
    const [saved, { best }] = [this.finished.find(request), this.records.of(key)];
    if (saved?.id !== run.runId || !best || timeOf(best) < timeOf(run)) return;
    this.records.add(key, { ...run, code: await encodeReplay(saved.replay) }, true);
  }
}
