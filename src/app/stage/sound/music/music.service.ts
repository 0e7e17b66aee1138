/** Plays the music that is asked for, while the player wants it and the tab is in view. */
import { computed, effect, inject, Injectable, signal } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import type { Mood } from '@app/game/sound';
import { injectIsHidden } from '@app/shared/signals/is-hidden';
import { MAX_SEED } from '@engine/random';
import { SoundService } from '../sound.service';
import { barSeconds, composeBar, PHRASE_BARS } from './compose';
import { STYLES } from './moods';
import { MusicPerformance, type Piece } from './music-performance';

export interface MusicRequest {
  readonly mood: Mood;
  /** Without this it never ends. */
  readonly bars?: number;
}

@Injectable({ providedIn: 'root' })
export class MusicService {
  private readonly settings = inject(SettingsService).value;
  private readonly sound = inject(SoundService);
  private readonly seed = Math.floor(Math.random() * MAX_SEED);
  /** It counts on from game to game, so that short games do not all hear the same opening. */
  private bar = 0;
  private barsLeft = 0;

  private readonly request = signal<MusicRequest | null>(null);
  private readonly performance = signal<MusicPerformance | null>(null);
  private readonly isHidden = injectIsHidden();
  private readonly isHeard = computed(
    () => this.settings().music && this.sound.gain > 0 && !this.isHidden(),
  );

  constructor() {
    effect((onCleanup) => {
      const [request, synthesiser] = [this.request(), this.sound.synthesiser()];
      if (!request || !synthesiser || !this.isHeard()) return;
      const performance = new MusicPerformance(synthesiser, this.pieceIn(request.mood));
      this.performance.set(performance);
      onCleanup(() => {
        performance.stop();
        this.performance.set(null);
      });
    });
    effect(() => this.performance()?.fadeTo(this.isHeard() ? this.sound.gain : 0));
  }

  /** Takes the place of any other music. Gives the function that fades it out. */
  play(request: MusicRequest): () => void {
    this.barsLeft = request.bars ?? Infinity;
    this.request.set(request);
    return () => this.request.update((current) => (current === request ? null : current));
  }

  /** It starts with a whole phrase. */
  private pieceIn(mood: Mood): Piece {
    const style = STYLES[mood];
    this.bar = Math.ceil(this.bar / PHRASE_BARS) * PHRASE_BARS;
    return {
      barSeconds: barSeconds(style),
      nextBar: () => (this.barsLeft-- > 0 ? composeBar(style, this.seed, this.bar++) : null),
    };
  }
}
