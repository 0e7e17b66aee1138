/** Turns any game's screen into a race against the clock. */
import type { PadButton } from '@app/game/control';
import type { Course } from '@app/game/course';
import { RESTART } from '@app/game/general-controls';
import type { Screen } from '@app/game/screen';
import type { GameTypes } from '@engine/game';
import { SplitsTable } from './splits-table';
import { SprintResult } from './sprint-result';

/** R restarts it in mid-run too, and so does a gamepad's button that the game has no use for. */
export function withRetry<Own extends Screen>(screen: Own, pad: readonly PadButton[]): Own {
  const { controls } = screen;
  return {
    ...screen,
    controls: {
      ...controls,
      hasRetryButton: true,
      list: [...controls.list, { action: RESTART, pad, command: 'retry' }],
      hints: [...controls.hints, { label: $localize`Restart`, sets: [[RESTART]] }],
    },
  };
}

/** The parts of a screen that a course brings. Its stage must also have the `SprintKeeper`. */
export function asSprint<T extends GameTypes>(
  course: Course<T>,
): Pick<Screen<T>, 'course' | 'scoring' | 'briefing' | 'resultLead'> {
  return { course, scoring: { kind: 'sprint' }, briefing: SplitsTable, resultLead: SprintResult };
}
