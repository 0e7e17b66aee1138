/** Plays the sound of each cue. A player's meals rise in pitch while they come quickly. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SoundService } from '@app/stage/sound/sound.service';
import { injectCues } from '../cues';
import { GameSession } from '../game-session';

/** A pentatonic scale, in semitones. A longer streak stays on its last note. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
export const STREAK_GAP_MS = 3000;

interface Streak {
  /** The place in the scale. */
  readonly step: number;
  readonly lastMealMs: number;
}

@Directive()
export class CueSounds {
  private readonly streaks = new Map<number, Streak>();

  constructor() {
    const sounds = inject(SoundService);
    inject(GameSession)
      .runLoading$.pipe(takeUntilDestroyed())
      .subscribe(() => this.streaks.clear());
    injectCues()
      .pipe(takeUntilDestroyed())
      .subscribe(({ cue, sound, player = 0 }) =>
        sounds.play(sound ?? cue, cue === 'eat' ? SCALE[this.countMeal(player)] : 0),
      );
  }

  /** Gives the meal's place in the scale. */
  private countMeal(player: number): number {
    const now = performance.now();
    const streak = this.streaks.get(player);
    const isQuick = streak && now - streak.lastMealMs < STREAK_GAP_MS;
    const step = isQuick ? Math.min(streak.step + 1, SCALE.length - 1) : 0;
    this.streaks.set(player, { step, lastMealMs: now });
    return step;
  }
}
