/** Describes a verified replay as a run that can be shared and pinned. */
import type { PortableRun } from '@app/data/runs/kept-run';
import { scoreBoardOf } from '@app/data/runs/recorded-run';
import { itemAt } from '@engine/lists';
import { checksumOf } from '@engine/replay/codec/envelope';
import type { VerifiedReplay } from '../common/verification/verification.service';

/** The library's own copy if it has one, but always with the score that the engine found. */
export function viewedRun(verified: VerifiedReplay, kept: readonly PortableRun[]): PortableRun {
  const { source, code, request, summary } = verified;
  const score = summary.status.scores[0] ?? 0;
  const own = kept.find((run) => run.id === source['id']) ?? kept.find((run) => run.code === code);
  if (own) return { ...own, code, score };
  return {
    id: `shared-${code.length}-${checksumOf(code)}`,
    title: request.screen.title,
    board: scoreBoardOf(request.screen.scoring),
    origin: 'shared',
    playedAt: Date.now(),
    playedMs: itemAt(summary.times, -1),
    ticks: request.replay.ticks,
    score,
    isOver: !!summary.status.outcome,
    isPinned: false,
    code,
  };
}
