/** Runs at one of their ticks, for the specs of results. */
import type { RunStanding } from '../results.service';

export function unfinished(runId: string, points: number, tick = 10): RunStanding {
  return { runId, tick, status: { scores: [points], outcome: null } };
}

export function finished(runId: string, points: number, tick = 10): RunStanding {
  const outcome = { result: 'lost', winner: null, cause: 'wall' } as const;
  return { runId, tick, status: { scores: [points], outcome } };
}
