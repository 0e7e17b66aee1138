/** The life of the runs on one play area: starting, pausing, restarting and leaving them. */
import { computed, inject, Injectable, signal, type OnDestroy } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import type { Seed } from '@engine/random';
import {
  distinctUntilChanged,
  EMPTY,
  filter,
  fromEvent,
  map,
  merge,
  of,
  switchMap,
  timer,
} from 'rxjs';
import { RecordsService } from '../records/records.service';
import { SettingsService } from '../settings/settings.service';
import { newId } from '../storage/new-id';
import { AttentionService } from './attention.service';
import { GameEngineService } from './game-engine.service';
import type { Screen } from './screen';

/** Keys that are still being hit at a crash do nothing for this long. */
export const SETTLE_MS = 500;
export const COUNTDOWN_MS = 1500;

/** A screen to play, and its seed if every run is to have the same one. */
export interface PlayRequest {
  readonly screen: Screen;
  readonly seed: Seed | null;
  /** Whether the computer plays in the person's place. */
  readonly autopilot?: boolean;
}

function newSeed(): Seed {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

@Injectable()
export class PlayService implements OnDestroy {
  private readonly engine = inject(GameEngineService);
  private readonly records = inject(RecordsService);
  private readonly settings = inject(SettingsService);
  private readonly attention = inject(AttentionService);
  private readonly router = inject(Router);
  private readonly request = signal<PlayRequest | null>(null);
  private readonly phase$ = this.engine.frames$.pipe(
    distinctUntilChanged((a, b) => a.phase === b.phase && a.runId === b.runId),
    map(({ phase }) => phase),
  );

  readonly screen = computed(() => this.request()?.screen);

  /** Whether the game has been over for long enough that a key is meant for the result. */
  readonly hasSettled = toSignal(
    this.phase$.pipe(
      switchMap((phase) => (phase === 'over' ? timer(SETTLE_MS).pipe(map(() => true)) : of(false))),
    ),
    { initialValue: false },
  );

  constructor() {
    this.saveScoresInTime();
    this.pauseWhenAway();
    this.startByItself();
  }

  open(request: PlayRequest): void {
    this.saveUnfinished();
    this.request.set(request);
    this.engine.open(() => request.screen.createWorker());
    this.loadRun(request);
  }

  /** Starts over with a new worker, after one has failed. */
  retry(): void {
    const request = this.request();
    if (request) this.open(request);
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
    this.saveUnfinished();
    if (request) this.loadRun(request);
  }

  quit(): void {
    void this.router.navigate(['/menu']);
  }

  ngOnDestroy(): void {
    this.saveUnfinished();
    this.engine.close();
  }

  private loadRun({ screen, seed, autopilot = false }: PlayRequest): void {
    const { settings } = screen;
    this.engine.load({ id: newId(), settings, seed: seed ?? newSeed(), autopilot });
  }

  /** A run keeps its id, so saving it again updates its entry and adds none. */
  private save(): void {
    const [screen, setup] = [this.screen(), this.engine.setup()];
    if (screen && setup) this.records.record(screen.scoring, setup.id, this.engine.status());
  }

  /** A finished run is saved already, and saving again would undo its removal. */
  private saveUnfinished(): void {
    if (!this.engine.status().outcome) this.save();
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
          const delayMs = this.screen()?.autoStartMs;
          return isWatching && delayMs !== undefined ? timer(delayMs) : EMPTY;
        }),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.start());
  }
}
