/** What earns each skin that is not free. */
import { ALL_STARS } from './career';

export interface Earnings {
  readonly stars: number;
  /** The ids of the achievements that are earned. */
  readonly achievements: readonly string[];
}

export interface SkinPrize {
  readonly skin: string;
  /** What to do, in a few words. */
  readonly condition: string;
  readonly isEarned: (earnings: Earnings) => boolean;
}

function forStars(skin: string, count: number): SkinPrize {
  return { skin, condition: `Earn ${count} stars`, isEarned: ({ stars }) => stars >= count };
}

function forAchievements(skin: string, count: number): SkinPrize {
  return {
    skin,
    condition: `Earn ${count} achievements`,
    isEarned: ({ achievements }) => achievements.length >= count,
  };
}

export const SKIN_PRIZES: readonly SkinPrize[] = [
  forAchievements('zebra', 3),
  forAchievements('frost', 8),
  forAchievements('peacock', 16),
  {
    skin: 'skeleton',
    condition: 'Earn “Ghost hunter”',
    isEarned: ({ achievements }) => achievements.includes('ghost-hunter'),
  },
  forStars('ladybird', 10),
  forStars('melon', 40),
  forStars('magma', 90),
  forStars('royal', ALL_STARS),
];
