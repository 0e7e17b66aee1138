/** The stars that a run of a level earns. */
import type { Outcome } from '@engine/game';
import type { Level, StarGoal } from './model/level';
import type { LevelProgress } from './rules/progress';

const MS_PER_SECOND = 1000;

/** Whether a run would meet a goal if it were won now. */
export function meetsGoal({ kind, count }: StarGoal, progress: LevelProgress): boolean {
  switch (kind) {
    case 'moves':
    case 'turns':
      return progress[kind] <= count;
    case 'seconds':
      return progress.elapsedMs <= count * MS_PER_SECOND;
    case 'score':
      return progress.score >= count;
    case 'coins':
      return progress.coins >= progress.coinsOnMap;
  }
}

/** Whether the first player has won. */
export function isWon(outcome: Outcome | null): boolean {
  return outcome?.result === 'won' && outcome.winner === 0;
}

/** One entry for winning, and then one for each of the level's goals. A lost run earns none. */
export function starsEarned(
  { starGoals }: Level,
  outcome: Outcome | null,
  progress: LevelProgress,
): boolean[] {
  const won = isWon(outcome);
  return [won, ...starGoals.map((goal) => won && meetsGoal(goal, progress))];
}
