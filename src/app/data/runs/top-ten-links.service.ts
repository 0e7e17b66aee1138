/** Knows which runs are on a top ten, and gives recovered scores their runs back. */
import { inject, Injectable } from '@angular/core';
import type { DatedEntry } from '../leaderboard/entry';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import { isRecovered } from '../leaderboard/stored-top-ten';
import type { RunSummary } from './kept-run';
import { RunStoreService } from './run-store.service';

/** Matches by score. Equal scores are listed with the older first, so `runs` has that order too. */
function relinked(entries: readonly DatedEntry[], runs: readonly RunSummary[]): DatedEntry[] {
  const unlisted = runs.filter((run) => !entries.some(({ id }) => id === run.id));
  return entries.map((entry) => {
    const index = isRecovered(entry)
      ? unlisted.findIndex(({ score }) => score === entry.points)
      : -1;
    const [run] = index < 0 ? [] : unlisted.splice(index, 1);
    return run ? { ...entry, id: run.id } : entry;
  });
}

@Injectable({ providedIn: 'root' })
export class TopTenLinksService {
  private readonly leaderboard = inject(LeaderboardService);
  private readonly store = inject(RunStoreService);

  runIds(): Set<string> {
    const { leaderboard } = this;
    const entries = leaderboard.boardIds().flatMap((board) => leaderboard.entries(board)());
    return new Set(entries.map(({ id }) => id));
  }

  /** A score that is recovered from a damaged value has lost its id, which leads to its replay. */
  async relinkRecovered(): Promise<void> {
    for (const board of this.leaderboard.boardIds()) {
      const entries = this.leaderboard.entries(board);
      if (!entries().some(isRecovered)) continue;
      const { value = [] } = await this.store.read((reader) => reader.latestIn(board, Infinity));
      const runs = value.toReversed();
      const isChanged = relinked(entries(), runs).some((entry) => !entries().includes(entry));
      if (isChanged) this.leaderboard.edit(board, (current) => relinked(current, runs));
    }
  }
}
