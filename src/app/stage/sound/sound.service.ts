/** Plays cues with Web Audio, at the player's volume. */
import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SettingsService } from '@app/data/settings/settings.service';
import type { Cue } from '@app/game/cue';
import { fromEvent, merge } from 'rxjs';
import { TUNES, type Tune } from './tunes';

/** The gain at full volume, which leaves room for several sounds at once. */
const FULL_GAIN = 0.35;
/** An exponential fade cannot reach zero. */
const SILENCE = 0.0001;
/** A cue that repeats faster than this, as with a fast autopilot, would only buzz. */
const MIN_GAP_SECONDS = 0.05;
/** A cue that has waited longer than this for the sound to start no longer fits what is on screen. */
const MAX_DELAY_MS = 250;
/** iOS takes the end of a swipe as a gesture only in `touchend`. */
const RELEASES = ['keyup', 'pointerup', 'touchend'];

function schedule(context: BaseAudioContext, tune: Tune, gain: number): void {
  tune.notes.forEach((pitch, index) => {
    const start = context.currentTime + index * tune.seconds;
    const end = start + tune.seconds;
    const oscillator = new OscillatorNode(context, { type: tune.wave });
    oscillator.frequency.setValueAtTime(pitch, start);
    oscillator.frequency.exponentialRampToValueAtTime(pitch * (tune.slide ?? 1), end);
    const envelope = new GainNode(context);
    envelope.gain.setValueAtTime(gain * tune.level, start);
    envelope.gain.setValueAtTime(gain * tune.level, (start + end) / 2);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  });
}

@Injectable({ providedIn: 'root' })
export class SoundService {
  private readonly settings = inject(SettingsService);
  private readonly lastPlayed = new Map<Cue, number>();
  private context: AudioContext | null = null;
  /** Only the latest cue waits. Scheduled on a suspended context, all would sound when it resumes. */
  private waiting: { readonly cue: Cue; readonly since: number } | null = null;

  constructor() {
    // Browsers allow sound only after a gesture. Starting audio is slow, so it waits for the release.
    merge(...RELEASES.map((type) => fromEvent(document, type, { capture: true })))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.wake());
  }

  play(cue: Cue): void {
    // A gamepad's press does not count as a gesture, but any earlier click on the page does.
    if (!this.context && 'userActivation' in navigator && navigator.userActivation.hasBeenActive)
      this.wake();
    if (this.context?.state === 'running') this.sound(cue);
    else this.waiting = { cue, since: performance.now() };
  }

  private sound(cue: Cue): void {
    const { context, gain } = this;
    if (!context || gain === 0) return;
    if (context.currentTime - (this.lastPlayed.get(cue) ?? -Infinity) < MIN_GAP_SECONDS) return;
    this.lastPlayed.set(cue, context.currentTime);
    schedule(context, TUNES[cue], gain);
  }

  /** Squared, because that is nearer to how loudness is heard. */
  private get gain(): number {
    const { muted, volume } = this.settings.value();
    return muted ? 0 : FULL_GAIN * volume ** 2;
  }

  private wake(): void {
    if (!('AudioContext' in window)) return;
    this.context ??= new AudioContext();
    if (this.context.state === 'running') return;
    this.context.resume().then(
      () => this.soundWaiting(),
      () => undefined,
    );
  }

  private soundWaiting(): void {
    const { waiting } = this;
    this.waiting = null;
    if (waiting && performance.now() - waiting.since < MAX_DELAY_MS) this.sound(waiting.cue);
  }
}
