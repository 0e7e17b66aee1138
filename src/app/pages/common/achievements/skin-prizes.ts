/** What earns each skin that is not free. */
import { icu } from '@app/shared/formatting/icu';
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

const GHOST_HUNTER = $localize`:achievement|:Ghost hunter`;

function forStars(skin: string, count: number): SkinPrize {
  return {
    skin,
    condition: icu($localize`Earn {count, plural, one {# star} other {# stars}}`, { count }),
    isEarned: ({ stars }) => stars >= count,
  };
}

function forAchievements(skin: string, count: number): SkinPrize {
  return {
    skin,
    condition: icu($localize`Earn {count, plural, one {# achievement} other {# achievements}}`, {
      count,
    }),
    isEarned: ({ achievements }) => achievements.length >= count,
  };
}

export const SKIN_PRIZES: readonly SkinPrize[] = [
  forAchievements('zebra', 3),
  forAchievements('frost', 8),
  forAchievements('peacock', 16),
  {
    skin: 'skeleton',
    condition: $localize`Earn “${GHOST_HUNTER}:achievement:”`,
    isEarned: ({ achievements }) => achievements.includes('ghost-hunter'),
  },
  forStars('ladybird', 10),
  forStars('melon', 40),
  forStars('magma', 90),
  forStars('royal', ALL_STARS),
];
