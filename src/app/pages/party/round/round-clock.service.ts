/**
 * Holds a round, and counts it in. The page counts, and not the worker, so that nobody's key starts
 * the round early or is kept as a turn.
 */
import { inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SettingsService } from '@app/data/settings/settings.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { COUNTDOWN_MS, GameSession } from '@app/session/game-session';
import { AttentionService } from '@app/session/subscribers/attention.service';
import { SoundService } from '@app/stage/sound/sound.service';
import { EMPTY, filter, map, merge, Subject, switchMap, take, timer, type Observable } from 'rxjs';

const COUNTS = 3;
/** Longer than after a pause, since each player has a snake to find. */
const FIRST_COUNTDOWN_MS = 3000;

@Injectable()
export class RoundClockService {
  private readonly session = inject(GameSession);
  private readonly settings = inject(SettingsService).value;
  private readonly sound = inject(SoundService);
  /** The length of each countdown that begins, or null to call it off. */
  private readonly countdowns = new Subject<number | null>();
  private readonly setOff = new Subject<void>();
  private readonly state = { count: signal(0), isHeld: signal(false) };

  /** The number on show, or 0 outside a countdown. */
  readonly count = this.state.count.asReadonly();
  /** Whether the round waits for somebody to go on with it. */
  readonly isHeld = this.state.isHeld.asReadonly();
  /** Emits just after the game has been told to run. */
  readonly setOff$: Observable<void> = this.setOff.asObservable();

  constructor() {
    const { isPresent$, turned$, leftFullScreen$ } = inject(AttentionService);
    const away$ = isPresent$.pipe(filter((isPresent) => !isPresent));
    // The worker also pauses by itself, and a resumed run is loaded paused.
    const stopped$ = inject(GameEngineService)
      .on('paused')
      .pipe(filter(({ reason }) => reason !== 'asked'));
    this.countdowns
      .pipe(
        switchMap((ms) => (ms === null ? EMPTY : countsIn(ms))),
        takeUntilDestroyed(),
      )
      .subscribe((count) => this.show(count));
    merge(away$, turned$, leftFullScreen$, stopped$)
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.hold());
  }

  hold(): void {
    if (this.session.phase() === 'over') return;
    this.countdowns.next(null);
    this.state.count.set(0);
    this.state.isHeld.set(true);
    this.session.pause();
  }

  countIn(): void {
    const phase = this.session.phase();
    if (!phase || phase === 'over') return;
    this.state.isHeld.set(false);
    if (phase === 'ready') this.countdowns.next(FIRST_COUNTDOWN_MS);
    else if (this.settings().countdown) this.countdowns.next(COUNTDOWN_MS);
    else this.show(0);
  }

  private show(count: number): void {
    this.state.count.set(count);
    this.sound.play('tap', count > 0 ? 0 : 12);
    if (count > 0) return;
    if (this.session.phase() === 'ready') this.session.start();
    else this.session.resumeAtOnce();
    this.setOff.next();
  }
}

function countsIn(ms: number): Observable<number> {
  return timer(0, ms / COUNTS).pipe(
    take(COUNTS + 1),
    map((elapsed) => COUNTS - elapsed),
  );
}
