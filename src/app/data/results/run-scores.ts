/**
 * The latest score of each run that counts for a personal best. A score can fall, so that of an
 * unfinished run is provisional: the run's later score takes its place, even a lower one.
 */
import * as v from 'valibot';
import { count, type Bests } from './personal-results';

/** A run is remembered after it ends, so that another tab or a backup cannot revive an old score. */
const REMEMBERED_RUNS = 200;

const runScoreSchema = v.object({
  key: v.string(),
  points: count,
  tick: count,
  isOver: v.boolean(),
});
export type RunScore = v.InferOutput<typeof runScoreSchema>;

/** By run id, the oldest first. */
export const runScoresSchema = v.record(v.string(), runScoreSchema);
export type RunScores = v.InferOutput<typeof runScoresSchema>;

function isLater(score: RunScore, other: RunScore | undefined): boolean {
  return !other || (score.tick - other.tick || Number(score.isOver) - Number(other.isOver)) > 0;
}

/** Keeps the later of each run's two scores. */
export function mergeRunScores(kept: RunScores, added: RunScores): RunScores {
  const later = Object.entries(added).filter(([id, score]) => isLater(score, kept[id]));
  return { ...kept, ...Object.fromEntries(later) };
}

/** Adds a score from play. An ending counts even if the run was resumed from an earlier tick. */
export function withRunScore(scores: RunScores, runId: string, score: RunScore): RunScores {
  const tick = Math.max(score.tick, score.isOver ? (scores[runId]?.tick ?? 0) : 0);
  return mergeRunScores(scores, { [runId]: { ...score, tick } });
}

/** Forgets the oldest runs, apart from any that beats the final best and so may be the record. */
export function pruned(scores: RunScores, finalBests: Bests): RunScores {
  return Object.fromEntries(
    Object.entries(scores).filter(
      ([, { key, points }], index, all) =>
        index >= all.length - REMEMBERED_RUNS || points > (finalBests[key] ?? 0),
    ),
  );
}

/** The bests as the player sees them: the final ones, raised by any run that stands higher. */
export function bestsWith(finalBests: Bests, scores: RunScores): Bests {
  const bests = { ...finalBests };
  for (const { key, points } of Object.values(scores)) {
    if (points > (bests[key] ?? 0)) bests[key] = points;
  }
  return bests;
}
