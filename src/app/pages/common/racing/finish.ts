/** How a run ended, for comparing it with another. */
import type { Status } from '@engine/game';
import type { VerifiedReplay } from '../verification/verification.service';
import type { Finish } from './race-verdict';

export function finishOf({ scores, outcome }: Status, playedMs: number): Finish {
  const hasWon = outcome?.result === 'won' && (outcome.winner ?? 0) === 0;
  return { score: scores[0] ?? 0, wonInMs: hasWon ? playedMs : null };
}

export function ghostFinishOf({ summary: { status, times }, request }: VerifiedReplay): Finish {
  return { ...finishOf(status, times.at(-1) ?? 0), isTimed: !!request.screen.course };
}
