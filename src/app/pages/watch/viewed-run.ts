/** Describes a verified replay as a run that can be shared and pinned. */
import { computed, inject, type Signal } from '@angular/core';
import { ExportedRunsService } from '@app/data/runs/exported-runs.service';
import { fingerprintOf, NOT_RESUMABLE, type PortableRun } from '@app/data/runs/kept-run';
import { injectLiveReading } from '@app/data/runs/live-reading';
import { scoreBoardOf } from '@app/data/runs/run-save';
import { storedTitleOf } from '@app/session/recording/stored-title';
import { itemAt } from '@engine/lists';
import { checksumOf } from '@engine/replay/codec/envelope';
import type { VerifiedReplay } from '../common/verification/verification.service';

function asShared({ code, request, summary }: VerifiedReplay): PortableRun {
  return {
    ...NOT_RESUMABLE,
    id: `shared-${code.length}-${checksumOf(code)}`,
    title: storedTitleOf(request),
    board: scoreBoardOf(request.screen.scoring),
    address: request.normalisedAddress,
    origin: 'shared',
    playedAt: Date.now(),
    playedMs: itemAt(summary.times, -1),
    ticks: request.replay.ticks,
    score: summary.status.scores[0] ?? 0,
    isOver: !!summary.status.outcome,
    isPinned: false,
    code,
  };
}

/** A run that is kept, or was exported here, keeps its id and date. Its score is the engine's. */
export function injectViewedRun(verified: VerifiedReplay): Signal<PortableRun> {
  const { source, code } = verified;
  const unkept = { ...asShared(verified), ...inject(ExportedRunsService).find(code) };
  const kept = injectLiveReading(
    () => source['id'] ?? unkept.id,
    async (library, id) =>
      (await library.among([id])).data[0] ?? library.withFingerprint(fingerprintOf(code)),
  );
  const { score, ticks, playedMs, isOver } = unkept;
  return computed(() => ({ ...unkept, ...kept(), code, score, ticks, playedMs, isOver }));
}
