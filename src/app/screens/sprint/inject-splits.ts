/** The splits of the run on show, whether it is being played or watched. */
import { computed, inject, type Signal } from '@angular/core';
import { SprintRecordsService } from '@app/data/sprints/sprint-records.service';
import type { Course } from '@app/game/course';
import { GameEngineService } from '@app/game/game-engine.service';
import { GameSession } from '@app/session/game-session';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import type { Frame } from '@engine/runtime/protocol';
import { map } from 'rxjs';
import { compareSplits, type Split } from './splits';

/** In whole milliseconds, as they are shown and stored. */
export function splitsAt(course: Course, { view }: Frame): number[] {
  return course.splitsIn(view).map(Math.round);
}

/** One for each mark of the course. Empty where the game has no course. */
export function injectSplits(): Signal<readonly Split[]> {
  const records = inject(SprintRecordsService);
  const { request } = inject(GameSession);
  const run = toSteadySignal(
    inject(GameEngineService).frames$.pipe(
      map((frame) => {
        const course = request()?.screen.course;
        return { id: frame.runId, splits: course ? splitsAt(course, frame) : [] };
      }),
    ),
  );
  return computed(() => {
    const course = request()?.screen.course;
    const { id = '', splits = [] } = run() ?? {};
    return course ? compareSplits(course.marks, splits, records.toBeat(course.key, id)) : [];
  });
}
