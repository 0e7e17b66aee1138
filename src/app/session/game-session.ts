/** The life of the runs on one play area: starting, pausing, restarting and leaving them. */
import { computed, inject, Injectable, signal, type OnDestroy, type Signal } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { ResultsService } from '@app/data/results/results.service';
import type { SavedRun } from '@app/data/runs/run-library.service';
import { SettingsService } from '@app/data/settings/settings.service';
import { GameEngineService, NOT_LOADED } from '@app/game/game-engine.service';
import type { Screen } from '@app/game/screen';
import { newId } from '@app/shared/storage/new-id';
import type { Phase } from '@engine/protocol';
import type { Seed } from '@engine/random';
import type { Address } from '@engine/replay/replay';
import {
  distinctUntilChanged,
  EMPTY,
  filter,
  from,
  fromEvent,
  map,
  merge,
  of,
  switchMap,
  timer,
  type Subscription,
} from 'rxjs';
import { RecorderService } from './recording/recorder.service';
import { AttentionService } from './subscribers/attention.service';

/** Keys that are still being hit at a crash, and taps at a pause, cannot restart for this long. */
export const SETTLE_MS = 500;
export const COUNTDOWN_MS = 1500;

/** A screen to play, and its seed if every run is to have the same one. */
export interface PlayRequest {
  readonly screen: Screen;
  readonly seed: Seed | null;
  /** Where a replay finds the screen again. Without it, runs are not recorded. */
  readonly address?: Address;
  /** Sets its unfinished run apart from that of ordinary play with the same settings. */
  readonly occasion?: string;
  /** Whether the computer plays in the person's place. */
  readonly autopilot?: boolean;
}

function newSeed(): Seed {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

@Injectable()
export class GameSession implements OnDestroy {
  private readonly engine = inject(GameEngineService);
  private readonly results = inject(ResultsService);
  private readonly recorder = inject(RecorderService);
  private readonly settings = inject(SettingsService);
  private readonly attention = inject(AttentionService);
  private readonly router = inject(Router);
  private readonly request = signal<PlayRequest | null>(null);
  private search: Subscription | undefined;
  private readonly phase$ = this.engine.frames$.pipe(
    distinctUntilChanged((a, b) => a.phase === b.phase && a.runId === b.runId),
    map(({ phase }) => phase),
  );

  readonly screen = computed(() => this.request()?.screen);

  /** Whether the game has been over for long enough that a key is meant for the result. */
  readonly hasSettled = this.settledIn('over');
  /** Whether it has been paused for long enough that a tap is not a second one on Pause. */
  readonly hasPauseSettled = this.settledIn('paused');

  constructor() {
    this.saveScoresInTime();
    this.pauseWhenAway();
    this.startByItself();
  }

  /** Offers the run that was left unfinished here, or else a new one. */
  open(request: PlayRequest): void {
    this.openWorker(request);
    if (!this.recorder.expectsRun(request)) this.loadRun(request);
    this.search = from(this.recorder.find(request)).subscribe((saved) => {
      const hasBegun = (this.engine.phase() ?? 'ready') !== 'ready';
      if (saved ? !hasBegun : !this.engine.setup()) this.loadRun(request, saved);
    });
  }

  /** Starts over with a new worker. A run that made the last one throw is not taken up again. */
  retry(): void {
    const request = this.request();
    if (!request) return;
    if (this.engine.failure() === NOT_LOADED) {
      this.open(request);
    } else {
      this.openWorker(request);
      this.loadRun(request);
    }
  }

  start(): void {
    this.engine.send({ type: 'start' });
  }

  pause(): void {
    this.engine.send({ type: 'pause' });
  }

  resume(): void {
    const countdownMs = this.settings.value().countdown ? COUNTDOWN_MS : 0;
    this.engine.send({ type: 'resume', countdownMs });
  }

  restart(): void {
    const request = this.request();
    this.recorder.close();
    this.saveUnfinished();
    if (request) this.loadRun(request);
  }

  quit(): void {
    this.pause();
    void this.router.navigate(['/menu']);
  }

  ngOnDestroy(): void {
    this.search?.unsubscribe();
    this.saveUnfinished();
    this.engine.close();
  }

  private settledIn(wanted: Phase): Signal<boolean> {
    const settled$ = timer(SETTLE_MS).pipe(map(() => true));
    const states$ = this.phase$.pipe(switchMap((now) => (now === wanted ? settled$ : of(false))));
    return toSignal(states$, { initialValue: false });
  }

  private openWorker(request: PlayRequest): void {
    this.search?.unsubscribe();
    this.saveUnfinished();
    this.request.set(request);
    this.engine.open(() => request.screen.createWorker());
  }

  private loadRun(request: PlayRequest, saved?: SavedRun): void {
    const setup = {
      id: saved?.id ?? newId(),
      settings: request.screen.settings,
      seed: saved?.replay.seed ?? request.seed ?? newSeed(),
      autopilot: request.autopilot ?? false,
    };
    this.recorder.begin(request, setup, saved?.replay);
    this.engine.load(setup, saved?.replay);
  }

  /** A run keeps its id, so saving it again updates its entry and adds none. */
  private save(): void {
    const [screen, setup] = [this.screen(), this.engine.setup()];
    if (screen && setup) this.results.record(screen.scoring, setup.id, this.engine.status());
  }

  /** A finished run is saved already, and saving again would undo its removal. */
  private saveUnfinished(): void {
    if (!this.engine.status().outcome) this.save();
    this.recorder.save();
  }

  private saveScoresInTime(): void {
    this.engine.gameOver$.pipe(takeUntilDestroyed()).subscribe(() => this.save());
    // A phone may end a hidden tab without another word.
    const hidden$ = fromEvent(document, 'visibilitychange').pipe(filter(() => document.hidden));
    merge(hidden$, fromEvent(window, 'pagehide'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.saveUnfinished());
  }

  private pauseWhenAway(): void {
    const { isPresent$, turned$ } = this.attention;
    merge(isPresent$.pipe(filter((isPresent) => !isPresent)), turned$)
      .pipe(
        filter(() => !this.request()?.autopilot),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.pause());
  }

  private startByItself(): void {
    this.phase$
      .pipe(
        switchMap((phase) => (phase === 'ready' ? this.attention.presence$ : of(false))),
        switchMap((isWatching) => {
          const screen = this.screen();
          if (!isWatching || screen?.autoStartMs === undefined) return EMPTY;
          // Another game may be loading by then, with no frame yet to call the timer off.
          return timer(screen.autoStartMs).pipe(filter(() => this.screen() === screen));
        }),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.start());
  }
}
