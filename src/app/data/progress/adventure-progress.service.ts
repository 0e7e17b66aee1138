/** Keeps the stars, failures and bests of the adventure's levels. */
import { computed, Injectable } from '@angular/core';
import { storedGrowing } from '@app/shared/storage/stored-growing';
import type { AdventureProgress, LevelProgress, Star } from './adventure-progress';
import { adventureSchema, mergeAdventure, STARS, starsIn, UNPLAYED } from './adventure-progress';

export interface LevelWin {
  /** The stars that this attempt earned. */
  readonly stars: readonly Star[];
  readonly moves?: number;
  readonly ms?: number;
}

@Injectable({ providedIn: 'root' })
export class AdventureProgressService {
  readonly stored = storedGrowing<AdventureProgress>({
    name: 'adventure',
    version: 1,
    schema: adventureSchema,
    initial: {},
    merge: mergeAdventure,
  });

  readonly totalStars = computed(() => starsIn(this.stored.value()));

  /** It reads a signal. */
  of(levelId: string): LevelProgress {
    return this.stored.value()[levelId] ?? UNPLAYED;
  }

  /** Says whether the win was stored. Recording it again changes nothing. */
  recordWin(levelId: string, { stars, moves, ms }: LevelWin): boolean {
    const level: LevelProgress = {
      stars: STARS.filter((star) => stars.includes(star)),
      failures: 0,
      ...(moves !== undefined && { bestMoves: moves }),
      ...(ms !== undefined && { bestMs: ms }),
    };
    return this.stored.add(() => ({ [levelId]: level }));
  }

  /** Counts one more failure, and says whether that was stored. */
  recordFailure(levelId: string): boolean {
    return this.stored.add((progress) => ({
      [levelId]: { ...UNPLAYED, failures: (progress[levelId]?.failures ?? 0) + 1 },
    }));
  }
}
