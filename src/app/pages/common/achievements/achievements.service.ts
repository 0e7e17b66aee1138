/** How a player stands in each achievement, and which skins that leaves locked. */
import { computed, inject, Injectable, signal } from '@angular/core';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { AwardsService, mergeAwards, type Awards } from '@app/data/progress/awards.service';
import { LifetimeService } from '@app/data/progress/lifetime.service';
import { longestStreak } from '@app/data/results/streak';
import { ResultsService } from '@app/data/results/results.service';
import { SettingsService } from '@app/data/settings/settings.service';
import type { Achievement } from './achievement';
import { ALL_ACHIEVEMENTS } from './all-achievements';
import type { Career } from './career';
import { SKIN_PRIZES } from './skin-prizes';

export interface AchievementStanding extends Achievement {
  /** From 0 to the goal. */
  readonly progress: number;
  readonly isEarned: boolean;
  /** Missing until the next game where a merge has completed it. */
  readonly earnedAt: number | undefined;
}

@Injectable({ providedIn: 'root' })
export class AchievementsService {
  private readonly awards = inject(AwardsService);
  private readonly adventure = inject(AdventureProgressService);
  private readonly lifetime = inject(LifetimeService);
  private readonly results = inject(ResultsService);
  private readonly settings = inject(SettingsService);
  /** Earned in the game in play, and not stored yet. */
  private readonly claimed = signal<Awards>({});
  private readonly streak = computed(() => longestStreak(this.results.bests()));

  readonly standings = computed((): AchievementStanding[] => {
    const dates = mergeAwards(this.awards.achievements.value(), this.claimed());
    const career: Career = {
      figures: this.lifetime.figures(),
      adventure: this.adventure.stored.value(),
      streak: this.streak(),
    };
    return ALL_ACHIEVEMENTS.map((achievement) => {
      const { id, goal, measure } = achievement;
      const earnedAt = dates[id];
      const progress = earnedAt === undefined ? Math.min(goal, measure(career)) : goal;
      return { ...achievement, progress, isEarned: progress === goal, earnedAt };
    });
  });
  readonly earned = computed(() => this.standings().filter(({ isEarned }) => isEarned));

  /** What would earn each locked skin, by its id. One that is or was the player's choice is not locked. */
  readonly skinLocks = computed((): ReadonlyMap<string, string> => {
    const own = [this.settings.value().skin, ...Object.keys(this.awards.keptSkins.value())];
    const locked = this.unearnedPrizes().filter(({ skin }) => !own.includes(skin));
    return new Map(locked.map(({ skin, condition }) => [skin, condition]));
  });

  private readonly unearnedPrizes = computed(() => {
    const achievements = this.earned().map(({ id }) => id);
    const earnings = { stars: this.adventure.totalStars(), achievements };
    return SKIN_PRIZES.filter(({ isEarned }) => !isEarned(earnings));
  });

  /** Dates the achievements that are newly earned, and returns them. */
  claim(): Achievement[] {
    const news = this.earned().filter(({ earnedAt }) => earnedAt === undefined);
    for (const { id } of news) this.claimed.update((others) => ({ ...others, [id]: Date.now() }));
    return news;
  }

  saveClaimed(): void {
    const claimed = this.claimed();
    if (Object.keys(claimed).length === 0) return;
    this.awards.achievements.add(() => claimed);
    this.claimed.set({});
  }

  /** Changes the skin. The one that is taken off stays the player's, earned or not. */
  wear(skin: string): void {
    const worn = this.settings.value().skin;
    if (this.unearnedPrizes().some((prize) => prize.skin === worn)) {
      this.awards.keptSkins.add(() => ({ [worn]: Date.now() }));
    }
    this.settings.change({ skin });
  }
}
