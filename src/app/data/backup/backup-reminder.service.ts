/** Knows when the last complete backup was made, and whether the player should be reminded. */
import { inject, Injectable } from '@angular/core';
import type { Change } from '@app/shared/storage/change';
import { revertValue } from '@app/shared/storage/revert';
import { storedJson } from '@app/shared/storage/stored-json';
import { undoable } from '@app/shared/storage/undoable';
import * as v from 'valibot';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import { SavedMixesService } from '../mixes/saved-mixes.service';
import { DAY_MS } from '../results/day';
import { ResultsService } from '../results/results.service';
import { SprintRecordsService } from '../sprints/sprint-records.service';

/** So many scores, bests, tallies, sprint records and mixes are much to lose. */
const MUCH = 10;
const RECENT_MS = 30 * DAY_MS;

function isRecent(time: number | null): boolean {
  // A date far ahead comes from a wrong clock, and must not silence the reminder until then.
  return time !== null && Math.abs(Date.now() - time) < RECENT_MS;
}

@Injectable({ providedIn: 'root' })
export class BackupReminderService {
  private readonly leaderboard = inject(LeaderboardService);
  private readonly results = inject(ResultsService);
  private readonly mixes = inject(SavedMixesService);
  private readonly sprints = inject(SprintRecordsService);
  private readonly stored = storedJson<number | null>({
    name: 'last-backup',
    version: 1,
    schema: v.nullable(v.pipe(v.number(), v.toDate(), v.transform(Number))),
    initial: null,
  });

  /** When the last complete backup was made, in milliseconds since 1970. */
  readonly lastBackup = this.stored.value;

  /** Whether there is much to lose and no recent backup. It reads signals. */
  isDue(): boolean {
    return !isRecent(this.lastBackup()) && this.countRecords() >= MUCH;
  }

  /** Notes a complete backup, unless a later one is known. */
  note(time: number): Change {
    const later = (last: number | null): number =>
      last !== null && isRecent(last) ? Math.max(last, time) : time;
    return undoable(this.stored, later, revertValue);
  }

  private countRecords(): number {
    const { leaderboard, results } = this;
    return [
      ...leaderboard.boardIds().flatMap((board) => leaderboard.entries(board)()),
      ...Object.keys(results.bests()),
      ...Object.keys(results.tallies.value()),
      ...Object.keys(this.sprints.stored.value()),
      ...this.mixes.stored.value(),
    ].length;
  }
}
