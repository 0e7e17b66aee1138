import type { Result } from '@app/data/leagues/league';
import type { Status } from '@engine/game';
import { finishOf } from '../../common/racing/finish';

/** What a league counts of a run. */
export function resultOfRun(status: Status, playedMs: number): Result {
  const { score, wonInMs } = finishOf(status, playedMs);
  return { score, ms: Math.round(playedMs), isWon: wonInMs !== null };
}
