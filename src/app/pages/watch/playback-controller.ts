/** Moves the playhead of a checked replay, and asks the worker for the frame under it. */
import { computed, DestroyRef, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import { GameSession } from '@app/session/game-session';
import { clamp } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { animationFrames, pairwise, type Subscription } from 'rxjs';

export const PACES = [0.25, 0.5, 1, 2, 4, 8, 16] as const;
export const LAST_SECONDS = 5;
const SECOND_MS = 1000;
/** A longer gap between two paints means a hidden tab, and the replay does not play through it. */
const MAX_PAINT_GAP_MS = 250;

/** The last tick that is reached by a time, or else the first, by binary search. */
export function tickAt(times: ArrayLike<number>, ms: number): number {
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (itemAt(times, middle) <= ms) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Must be created in an injection context whose session has verified the replay. */
export class PlaybackController {
  private readonly session = inject(GameSession);
  private readonly playhead = signal(0);
  private readonly playing = signal<Subscription | null>(null);
  /** The playhead's time, which lies between two ticks during play. */
  private exactMs = 0;
  /** The tick last asked for, or null when the playhead has jumped since. */
  private asked: number | null = 0;
  /** One request at a time, so that a slow worker or page skips frames and never falls behind. */
  private isAnswered = false;

  readonly tick = this.playhead.asReadonly();
  readonly pace = signal<number>(1);
  readonly isPlaying = computed(() => this.playing() !== null);
  readonly lastTick: number;

  /** `times` holds the time played at each tick. */
  constructor(private readonly times: ArrayLike<number>) {
    this.lastTick = times.length - 1;
    inject(GameEngineService)
      .frames$.pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.isAnswered = true;
        this.ask();
      });
    inject(DestroyRef).onDestroy(() => this.playing()?.unsubscribe());
  }

  timeAt(tick: number): number {
    return itemAt(this.times, clamp(tick, 0, this.lastTick));
  }

  /** At the end, it starts again. */
  play(): void {
    if (this.isPlaying()) return;
    if (this.tick() === this.lastTick) this.seek(0);
    const paints$ = animationFrames().pipe(pairwise());
    this.playing.set(paints$.subscribe(([before, now]) => this.pass(now.elapsed - before.elapsed)));
  }

  pause(): void {
    this.playing()?.unsubscribe();
    this.playing.set(null);
  }

  /** It pauses by seeking to the present tick, which also ends the stage's sliding motion. */
  toggle(): void {
    if (this.isPlaying()) this.step(0);
    else this.play();
  }

  seek(tick: number): void {
    this.playhead.set(clamp(tick, 0, this.lastTick));
    this.exactMs = this.timeAt(tick);
    this.asked = null;
    this.ask();
  }

  step(ticks: number): void {
    this.pause();
    this.seek(this.tick() + ticks);
  }

  skip(seconds: number): void {
    this.seek(tickAt(this.times, this.exactMs + seconds * SECOND_MS));
  }

  playLastSeconds(): void {
    this.seek(tickAt(this.times, this.timeAt(this.lastTick) - LAST_SECONDS * SECOND_MS));
    this.play();
  }

  /** Goes some places up or down the list of paces. */
  shiftPace(places: number): void {
    const place = PACES.findIndex((pace) => pace === this.pace()) + places;
    this.pace.set(itemAt(PACES, clamp(place, 0, PACES.length - 1)));
  }

  private pass(ms: number): void {
    this.exactMs += Math.min(ms, MAX_PAINT_GAP_MS) * this.pace();
    this.playhead.set(tickAt(this.times, this.exactMs));
    this.ask();
    if (this.tick() === this.lastTick) this.pause();
  }

  private ask(): void {
    const [tick, pace, { asked }] = [this.tick(), this.pace(), this];
    if (!this.isAnswered || tick === asked) return;
    this.isAnswered = false;
    this.asked = tick;
    if (asked === null) this.session.seek(tick);
    else this.session.advance(tick, pace);
  }
}
