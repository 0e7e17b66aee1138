/** Describes a checked replay as a run that can be shared and pinned. */
import type { PortableRun } from '@app/data/runs/kept-run';
import { factsOf } from '@app/data/runs/recorded-run';
import { itemAt } from '@engine/lists';
import { checksumOf } from '@engine/replay/codec/envelope';
import type { Checked } from '../common/verification/verification.service';

/** The library's own copy if it has one, but always with the score that the engine found. */
export function viewedRun(checked: Checked, kept: readonly PortableRun[]): PortableRun {
  const { source, code, replay, screen, survey } = checked;
  const score = survey.status.scores[0] ?? 0;
  const own = kept.find((run) => run.id === source['id']) ?? kept.find((run) => run.code === code);
  if (own) return { ...own, code, score };
  return {
    id: `shared-${code.length}-${checksumOf(code)}`,
    ...factsOf(screen),
    origin: 'shared',
    playedAt: Date.now(),
    playedMs: itemAt(survey.times, -1),
    ticks: replay.ticks,
    score,
    isOver: !!survey.status.outcome,
    isPinned: false,
    code,
  };
}
