/** Keeps a run's result wherever its screen says: on a top ten, as a personal best, or in a tally. */
import { inject, Injectable } from '@angular/core';
import type { Scoring } from '@app/game/scoring';
import { storedJson } from '@app/shared/storage/stored-json';
import type { Status } from '@engine/game';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import type { Bests, Tallies, Tally } from './personal-results';
import { bestsSchema, countRun, mergeBests, NO_TALLY, talliesSchema } from './personal-results';

@Injectable({ providedIn: 'root' })
export class ResultsService {
  private readonly leaderboard = inject(LeaderboardService);

  readonly bests = storedJson<Bests>({
    name: 'bests',
    version: 1,
    schema: bestsSchema,
    initial: {},
  });
  readonly tallies = storedJson<Tallies>({
    name: 'tallies',
    version: 1,
    schema: talliesSchema,
    initial: {},
  });

  /** Saving the same run again counts it once. */
  save(scoring: Scoring, runId: string, { scores: [points = 0], outcome }: Status): void {
    if (scoring.kind === 'topTen') {
      this.leaderboard.record(scoring.board, { id: runId, points });
    } else if (scoring.kind === 'personalBest' && points > 0) {
      this.bests.update((bests) => mergeBests(bests, { [scoring.key]: points }));
    } else if (scoring.kind === 'tally' && outcome) {
      this.tallies.update((tallies) => ({
        ...tallies,
        [scoring.key]: countRun(tallies[scoring.key] ?? NO_TALLY, runId, outcome),
      }));
    }
  }

  /** The score to beat, or null where scores are not kept. */
  bestOf(scoring: Scoring): number | null {
    if (scoring.kind === 'topTen') return this.leaderboard.entries(scoring.board)()[0]?.points ?? 0;
    return scoring.kind === 'personalBest' ? (this.bests.value()[scoring.key] ?? 0) : null;
  }

  tallyOf(scoring: Scoring): Tally | null {
    return scoring.kind === 'tally' ? (this.tallies.value()[scoring.key] ?? NO_TALLY) : null;
  }
}
