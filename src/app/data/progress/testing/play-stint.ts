import type { LifetimeService } from '../lifetime.service';

/** Counts and saves a game of Classic in which so many foods were eaten. */
export function playStint(lifetime: LifetimeService, runId: string, foods: number) {
  const figures = { counts: { foods }, peaks: { score: foods } };
  const mark = { tick: 10, topScore: foods, isOver: true };
  lifetime.hold({ runId, game: 'classic', figures, mark });
  lifetime.save();
}
