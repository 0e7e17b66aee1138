/** Says how a race came out. */

export function raceVerdict(score: number, ghostScore: number): string {
  if (score === ghostScore) return `You matched the ghost’s ${ghostScore}.`;
  return score > ghostScore
    ? `You beat the ghost, ${score} to ${ghostScore}!`
    : `The ghost wins, ${ghostScore} to ${score}.`;
}
