/** Says how a race came out. */

export interface Finish {
  readonly score: number;
  /** How long a run took to reach its goal, or null if it reached none. */
  readonly wonInMs: number | null;
}

function byScore(score: number, ghostScore: number): string {
  if (score === ghostScore) return `You matched the ghost’s ${ghostScore}.`;
  return score > ghostScore
    ? `You beat the ghost, ${score} to ${ghostScore}!`
    : `The ghost wins, ${ghostScore} to ${score}.`;
}

function byTime(leadMs: number): string {
  const seconds = (Math.abs(leadMs) / 1000).toFixed(2);
  return leadMs > 0 ? `You beat the ghost by ${seconds} s!` : `The ghost was ${seconds} s faster.`;
}

/** Reaching a goal counts for more than points. Between equal scores that both did, time decides. */
export function raceVerdict(own: Finish, ghost: Finish): string {
  if (own.wonInMs === null) {
    return ghost.wonInMs === null ? byScore(own.score, ghost.score) : 'Only the ghost made it.';
  }
  if (ghost.wonInMs === null) return 'You made it, and the ghost did not!';
  return own.score === ghost.score && own.wonInMs !== ghost.wonInMs
    ? byTime(ghost.wonInMs - own.wonInMs)
    : byScore(own.score, ghost.score);
}

/** Whether the verdict is a win. */
export function beats(own: Finish, ghost: Finish): boolean {
  if (own.wonInMs === null) return ghost.wonInMs === null && own.score > ghost.score;
  if (ghost.wonInMs === null) return true;
  return own.score === ghost.score ? own.wonInMs < ghost.wonInMs : own.score > ghost.score;
}
