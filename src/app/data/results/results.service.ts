/** Keeps a run's result wherever its screen says: on a top ten, as a personal best, or in a tally. */
import { computed, inject, Injectable, untracked } from '@angular/core';
import type { Scoring } from '@app/game/scoring';
import { storedJson } from '@app/shared/storage/stored-json';
import type { Outcome } from '@engine/game';
import type { Frame } from '@engine/runtime/protocol';
import * as v from 'valibot';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import { fastestIn, timeAsBest } from './fastest-times';
import type { Bests, Tallies, Tally } from './personal-results';
import { bestsSchema, countRun, mergeBests, NO_TALLY, talliesSchema } from './personal-results';
import type { RunScore, RunScores } from './run-scores';
import { bestsWith, pruned, runScoresSchema, withRunScore } from './run-scores';

/** How a run stands at one of its ticks. */
export type RunStanding = Pick<Frame, 'runId' | 'tick' | 'status'>;

@Injectable({ providedIn: 'root' })
export class ResultsService {
  private readonly leaderboard = inject(LeaderboardService);

  /** The bests of finished runs. */
  readonly finalBests = storedJson<Bests>({
    name: 'bests',
    version: 1,
    schema: bestsSchema,
    initial: {},
  });
  readonly runScores = storedJson<RunScores>({
    name: 'run-scores',
    version: 1,
    schema: runScoresSchema,
    initial: {},
  });
  readonly tallies = storedJson<Tallies>({
    name: 'tallies',
    version: 1,
    schema: talliesSchema,
    initial: {},
  });
  /** The id of the score board that was last played. */
  readonly lastBoard = storedJson<string | null>({
    name: 'last-board',
    version: 1,
    schema: v.nullable(v.string()),
    initial: null,
  });

  /** Every personal best, counting unfinished runs as they stand. */
  readonly bests = computed(() => bestsWith(this.finalBests.value(), this.runScores.value()));

  /** Says whether the result was stored. Saving the same run again counts it once. */
  save(scoring: Scoring, { runId, tick, status }: RunStanding): boolean {
    const { outcome } = status;
    const points = status.scores[0] ?? 0;
    if (scoring.kind === 'topTen') {
      this.leaderboard.record(scoring.board, { id: runId, points });
      this.lastBoard.update(() => scoring.board);
    } else if (scoring.kind === 'personalBest') {
      this.saveBest(runId, { key: scoring.key, points, tick, isOver: !!outcome });
    } else if (scoring.kind === 'tally' && outcome) {
      this.saveInTally(scoring.key, runId, outcome);
    }
    return untracked(() => this.isSaved(scoring, runId));
  }

  /**
   * Whether a reload would find what a run's result shows: its entry, the personal best, or its
   * game in the tally. It reads signals, so it turns true when a held result is written.
   */
  isSaved(scoring: Scoring, runId: string): boolean {
    switch (scoring.kind) {
      case 'topTen':
        return this.leaderboard.isSaved(scoring.board, runId);
      case 'personalBest': {
        const saved = bestsWith(this.finalBests.saved(), this.runScores.saved());
        return (
          saved[scoring.key] === this.bests()[scoring.key] &&
          fastestIn(saved, scoring.key) === this.fastestOf(scoring)
        );
      }
      case 'tally':
        return this.tallies.saved()[scoring.key]?.runs.includes(runId) ?? false;
      case 'sprint':
      case 'none':
        return false;
    }
  }

  /** The score to beat, or null where scores are not kept. It can leave out one unfinished run. */
  bestOf(scoring: Scoring, exceptRunId?: string): number | null {
    if (scoring.kind === 'topTen') {
      const entries = this.leaderboard.entries(scoring.board)();
      return entries.find(({ id }) => id !== exceptRunId)?.points ?? 0;
    }
    if (scoring.kind !== 'personalBest') return null;
    const others = Object.entries(this.runScores.value()).filter(([id]) => id !== exceptRunId);
    return bestsWith(this.finalBests.value(), Object.fromEntries(others))[scoring.key] ?? 0;
  }

  /** The time to beat in milliseconds, once a game with a finish line has been finished. */
  fastestOf(scoring: Scoring): number | undefined {
    return scoring.kind === 'personalBest'
      ? fastestIn(this.finalBests.value(), scoring.key)
      : undefined;
  }

  saveTime(key: string, ms: number): void {
    this.finalBests.update((bests) => mergeBests(bests, timeAsBest(key, ms)));
  }

  tallyOf(scoring: Scoring): Tally | null {
    return scoring.kind === 'tally' ? (this.tallies.value()[scoring.key] ?? NO_TALLY) : null;
  }

  private saveBest(runId: string, score: RunScore): void {
    if (score.isOver) {
      this.finalBests.update((bests) => mergeBests(bests, { [score.key]: score.points }));
    }
    this.runScores.update((scores) =>
      pruned(withRunScore(scores, runId, score), this.finalBests.saved()),
    );
  }

  private saveInTally(key: string, runId: string, outcome: Outcome): void {
    this.tallies.update((tallies) => ({
      ...tallies,
      [key]: countRun(tallies[key] ?? NO_TALLY, runId, outcome),
    }));
  }
}
