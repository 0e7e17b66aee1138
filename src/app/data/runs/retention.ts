/** Which runs are offered for resuming, and which are deleted. Every list here has the newest first. */
import type { KeptRun } from './kept-run';

export const LATEST_KEPT = 50;

/** Starting another run with the same key gives up the one before. */
export function resumableIn(runs: readonly KeptRun[], resumeKey: string): KeptRun | undefined {
  const latest = runs.find((run) => run.resumeKey === resumeKey);
  return latest?.isOpen ? latest : undefined;
}

export function expired(runs: readonly KeptRun[], onTopTens: ReadonlySet<string>): KeptRun[] {
  return runs
    .slice(LATEST_KEPT)
    .filter((run) => !run.isPinned && !onTopTens.has(run.id))
    .filter((run) => resumableIn(runs, run.resumeKey) !== run);
}
