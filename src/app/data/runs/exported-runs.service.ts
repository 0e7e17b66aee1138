/**
 * Remembers the player's own runs that left as a link or a file. A code says nothing of who played
 * it, so this is how such a run is known again once it is no longer kept.
 */
import { Injectable } from '@angular/core';
import { storedJson } from '@app/shared/storage/stored-json';
import * as v from 'valibot';
import { fingerprintOf, ORIGINS, type PortableRun } from './kept-run';
import { FACTS } from './stored-formats';

const MAX_REMEMBERED = 500;

const { id, title, board, playedAt } = FACTS;
const exportedRunsSchema = v.array(
  v.object({
    fingerprint: v.string(),
    id,
    title,
    board,
    address: v.string(),
    playedAt,
    origin: v.picklist(ORIGINS),
  }),
);

export type ExportedRuns = v.InferOutput<typeof exportedRunsSchema>;

export function mergeExportedRuns(kept: ExportedRuns, added: ExportedRuns): ExportedRuns {
  const known = new Set(kept.map(({ fingerprint }) => fingerprint));
  return [...kept, ...added.filter(({ fingerprint }) => !known.has(fingerprint))].slice(
    -MAX_REMEMBERED,
  );
}

@Injectable({ providedIn: 'root' })
export class ExportedRunsService {
  readonly stored = storedJson<ExportedRuns>({
    name: 'exported-runs',
    version: 1,
    schema: exportedRunsSchema,
    initial: [],
  });

  remember({ id, title, board, address, playedAt, origin, code }: PortableRun): void {
    if (origin === 'shared') return;
    const run = { fingerprint: fingerprintOf(code), id, title, board, address, playedAt, origin };
    this.stored.update((runs) => mergeExportedRuns(runs, [run]));
  }

  find(code: string): ExportedRuns[number] | undefined {
    return this.stored.value().find(({ fingerprint }) => fingerprint === fingerprintOf(code));
  }
}
