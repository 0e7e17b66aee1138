/** Plays sounds at the player's volume. The synthesiser is loaded at the first gesture. */
import { inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SettingsService } from '@app/data/settings/settings.service';
import type { Cue } from '@app/game/cue';
import type { Sound } from '@app/game/sound';
import { fromEvent, merge } from 'rxjs';
import type { Synthesiser } from './synthesiser';

/** A sound that has waited longer than this for audio to start no longer fits what is on screen. */
const MAX_DELAY_MS = 250;
/** iOS takes the end of a swipe as a gesture only in `touchend`. */
const RELEASES = ['keyup', 'pointerup', 'touchend'];

interface Waiting {
  readonly sound: Cue | Sound;
  readonly semitones: number;
  readonly since: number;
}

@Injectable({ providedIn: 'root' })
export class SoundService {
  private readonly settings = inject(SettingsService);
  private readonly loaded = signal<Synthesiser | null>(null);
  private context: AudioContext | null = null;
  /** Only the latest sound waits. Scheduled on a suspended context, all would sound when it resumes. */
  private waiting: Waiting | null = null;

  /** Null until the browser has allowed sound. */
  readonly synthesiser = this.loaded.asReadonly();

  constructor() {
    // Browsers allow sound only after a gesture. Starting audio is slow, so it waits for the release.
    merge(...RELEASES.map((type) => fromEvent(document, type, { capture: true })))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.wake());
  }

  /** Plays a cue's usual sound or one that is described, raised by some semitones. */
  play(sound: Cue | Sound, semitones = 0): void {
    // A gamepad's press does not count as a gesture, but any earlier click on the page does.
    if (!this.context && 'userActivation' in navigator && navigator.userActivation.hasBeenActive)
      this.wake();
    const synthesiser = this.synthesiser();
    if (synthesiser && this.context?.state === 'running')
      synthesiser.play(sound, { semitones, gain: this.gain });
    else this.waiting = { sound, semitones, since: performance.now() };
  }

  /** From 0 to 1: the volume squared, because that is nearer to how loudness is heard. */
  get gain(): number {
    const { muted, volume } = this.settings.value();
    return muted ? 0 : volume ** 2;
  }

  private wake(): void {
    if (!('AudioContext' in window)) return;
    const context = (this.context ??= new AudioContext());
    if (context.state === 'running' && this.synthesiser()) return;
    Promise.all([import('./synthesiser'), context.resume()]).then(
      ([{ Synthesiser }]) => {
        this.loaded.update((loaded) => loaded ?? new Synthesiser(context));
        this.playWaiting();
      },
      () => undefined,
    );
  }

  private playWaiting(): void {
    const { waiting } = this;
    this.waiting = null;
    if (waiting && performance.now() - waiting.since < MAX_DELAY_MS)
      this.play(waiting.sound, waiting.semitones);
  }
}
