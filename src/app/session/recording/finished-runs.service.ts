/**
 * Remembers the result that each entry of the browser's history was left on, so that Back shows it
 * again. The entry holds only the run's id, so after a reload it opens a new game.
 */
import { PlatformLocation } from '@angular/common';
import { inject, Injectable } from '@angular/core';
import type { SavedRun } from '@app/data/runs/run-save';
import type { PlayRequest } from '../session-request';
import { resumeKeysOf } from './resume-keys';

interface EntryState {
  readonly finishedRun?: string;
}

@Injectable({ providedIn: 'root' })
export class FinishedRunsService {
  private readonly location = inject(PlatformLocation);
  private readonly runs = new Map<string | undefined, { key: string; run: SavedRun }>();

  keep(request: PlayRequest, run: SavedRun): void {
    this.runs.set(run.id, { key: resumeKeysOf(request)[0], run });
    this.location.replaceState({ ...this.state, finishedRun: run.id }, '', this.location.href);
  }

  /** The player has gone on from this entry's result to another run. */
  forget(): void {
    this.runs.delete(this.state?.finishedRun);
  }

  /** An entry may come to mean another game, as the daily challenge does at midnight. */
  find(request: PlayRequest): SavedRun | null {
    const kept = this.runs.get(this.state?.finishedRun);
    if (kept?.key !== resumeKeysOf(request)[0]) return null;
    return request.seed === null || request.seed === kept.run.replay.seed ? kept.run : null;
  }

  private get state(): EntryState | null {
    return this.location.getState() as EntryState | null;
  }
}
