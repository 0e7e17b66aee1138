/** All that an achievement may ask about a player, and the ways of asking. */
import { starsIn, type AdventureProgress } from '@app/data/progress/adventure-progress';
import type { CountName, FiguresByGame, PeakName } from '@app/data/progress/figures';
import { totalOf } from '@app/data/progress/figures';

export interface Career {
  readonly figures: FiguresByGame;
  readonly adventure: AdventureProgress;
  /** The longest streak of daily challenges. */
  readonly streak: number;
}

/** How far a player has come. */
export type Measure = (career: Career) => number;

/** Anybody can draw a level that is won at once, so what is done in levels earns only stars. */
const LEVELS = 'level';

export const WORLD_STARS = 24;
export const ALL_STARS = 144;

export function countIn(game: string, name: CountName): Measure {
  return ({ figures }) => figures[game]?.counts[name] ?? 0;
}

export function peakIn(game: string, name: PeakName): Measure {
  return ({ figures }) => figures[game]?.peaks[name] ?? 0;
}

export function countOutsideLevels(name: CountName): Measure {
  return ({ figures }) => {
    const games = Object.entries(figures).flatMap(([game, own]) => (game === LEVELS ? [] : own));
    return totalOf(games).counts[name] ?? 0;
  };
}

export function gamesScoredIn(games: readonly string[]): Measure {
  return (career) => games.filter((game) => peakIn(game, 'score')(career) > 0).length;
}

export function mechanicsScoredWith(score: number): Measure {
  return ({ figures }) =>
    Object.entries(figures['custom']?.peaks ?? {}).filter(
      ([name, best = 0]) => name.startsWith('scoreWith:') && best >= score,
    ).length;
}

export const stars: Measure = ({ adventure }) => starsIn(adventure);

/** A level's id starts with its world, as in "1-3". */
export const starsInBestWorld: Measure = ({ adventure }) => {
  const byWorld = new Map<string | undefined, number>();
  for (const [id, level] of Object.entries(adventure)) {
    const [world] = id.split('-');
    byWorld.set(world, (byWorld.get(world) ?? 0) + level.stars.length);
  }
  return [...byWorld.values()].reduce((most, count) => Math.max(most, count), 0);
};
