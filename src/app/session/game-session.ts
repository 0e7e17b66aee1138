/**
 * One playing or watching of a game: it owns the worker, and every command goes through it. Saving
 * scores, recording, sound and the announcer subscribe to it, and it knows none of them.
 */
import { computed, inject, Injectable, Injector, signal, type OnDestroy } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { SavedRun } from '@app/data/runs/run-save';
import { SettingsService } from '@app/data/settings/settings.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { newSeed } from '@app/game/new-seed';
import { newId } from '@app/shared/storage/new-id';
import { AppearanceService } from '@app/stage/appearance.service';
import type { Pace, Phase, RunSetup } from '@engine/runtime/protocol';
import { distinctUntilChanged, map, of, Subject, type Observable, type Subscription } from 'rxjs';
import {
  controlsOf,
  createWorkerFor,
  type PlayRequest,
  type SessionRequest,
} from './session-request';
import { settling } from './settling';

export const COUNTDOWN_MS = 1500;

/** Emits a saved run to resume, or null for a new run. A later value counts only until play begins. */
export type RunOffers = Observable<SavedRun | null>;

const NEW_RUN: RunOffers = of(null);

export interface LoadedRun {
  readonly request: PlayRequest;
  readonly setup: RunSetup;
  /** The run so far, if it is being resumed. */
  readonly saved: SavedRun | null;
}

/** A run that is restarted is given up. One that is left may be resumed later. */
export type LeaveReason = 'restart' | 'leave';

@Injectable()
export class GameSession implements OnDestroy {
  private readonly engine = inject(GameEngineService);
  private readonly settings = inject(SettingsService);
  private readonly appearance = inject(AppearanceService);
  private readonly injector = inject(Injector);
  private readonly current = signal<SessionRequest | null>(null);
  private readonly loading = new Subject<LoadedRun>();
  private readonly leaving = new Subject<LeaveReason>();
  private readonly quitting = new Subject<void>();
  private readonly presses = new Subject<void>();
  private readonly inputs = new Subject<unknown>();
  private offers$ = NEW_RUN;
  private offering: Subscription | undefined;

  /** Null until it is opened, and once it is closed. */
  readonly request = this.current.asReadonly();
  /** Whether the board is drawn turned a quarter. */
  readonly isTurned = computed(
    () => !!this.request()?.screen.isTurnable && this.appearance.turnsBoards(),
  );
  /** Whether the player has yet to steer a snake, in a game that can show how. */
  readonly needsLesson = computed(() => {
    const request = this.request();
    return !!request && !!controlsOf(request).lesson && !this.settings.value().hasSteered;
  });
  readonly phase = this.engine.phase;
  /** Each change of phase, and the first phase of each run. */
  readonly phase$: Observable<Phase> = this.engine.frames$.pipe(
    distinctUntilChanged((a, b) => a.phase === b.phase && a.runId === b.runId),
    map(({ phase }) => phase),
  );
  /** Whether the run is paused or over, and a press would now be meant for the panel. */
  readonly isSettled = toSignal(settling(this.phase$, this.presses), { initialValue: false });

  /** Emits before a run's first frame. */
  readonly runLoading$: Observable<LoadedRun> = this.loading.asObservable();
  /** Emits before a run is replaced or its worker ends, while the engine still has its status. */
  readonly runLeaving$: Observable<LeaveReason> = this.leaving.asObservable();
  /** Emits each input just before it is sent, whether or not the game will take it. */
  readonly inputs$: Observable<unknown> = this.inputs.asObservable();
  /** Emits when the player asks to leave the game. */
  readonly quit$: Observable<void> = this.quitting.asObservable();

  /** Starts a worker in place of any other, and gives it the replay to watch or the runs on offer. */
  open(request: SessionRequest, offers$: RunOffers = NEW_RUN): void {
    this.close();
    this.current.set(request);
    this.offers$ = offers$;
    this.engine.open(() => createWorkerFor(request));
    if (request.kind === 'watch') {
      this.engine.watch(request.replay);
    } else {
      this.offering = offers$.subscribe((saved) => {
        if ((this.phase() ?? 'ready') === 'ready') this.load(request, saved);
      });
    }
  }

  /** Opens a new worker after a failure. A run that made the last one throw is not offered again. */
  retry(): void {
    const request = this.request();
    const hasCrashed = this.engine.problem()?.code === 'crashed';
    if (request) this.open(request, hasCrashed ? NEW_RUN : this.offers$);
  }

  close(): void {
    if (!this.request()) return;
    this.offering?.unsubscribe();
    this.leaving.next('leave');
    this.engine.close();
    this.current.set(null);
  }

  /** A new player's snake waits to be steered, unless its game is one that starts by itself. */
  start(): void {
    const startsByItself = this.request()?.screen.autoStartMs !== undefined;
    this.engine.send({ type: 'start', waitsForInput: this.needsLesson() && !startsByItself });
  }

  input(input: unknown): void {
    this.inputs.next(input);
    this.engine.send({ type: 'input', input });
  }

  /** Any press, on any device, keeps a pause or a result from settling a little longer. */
  notePress(): void {
    this.presses.next();
  }

  pause(): void {
    this.engine.send({ type: 'pause' });
  }

  /** Resumes after a countdown, unless the player has turned that off. */
  resume(): void {
    const countdownMs = this.settings.value().countdown ? COUNTDOWN_MS : 0;
    this.engine.send({ type: 'resume', countdownMs });
  }

  resumeAtOnce(): void {
    this.engine.send({ type: 'resume', countdownMs: 0 });
  }

  restart(): void {
    const request = this.request();
    if (!request || request.kind === 'watch') return;
    this.leaving.next('restart');
    this.load(request, null);
  }

  /** Loads a run that has not begun anew, so that it has the player's latest personal settings. */
  renew(): void {
    const request = this.request();
    if (request && request.kind !== 'watch' && this.phase() === 'ready') this.load(request, null);
  }

  quit(): void {
    this.pause();
    this.quitting.next();
  }

  /** Sets the autopilot's speed. */
  setPace(pace: Pace): void {
    this.engine.send({ type: 'pace', pace });
  }

  /** Shows a replay at a tick, with none of the events on the way. */
  seek(tick: number): void {
    this.engine.send({ type: 'seek', tick });
  }

  /** Plays a replay on to a tick, with the events on the way. */
  advance(tick: number, pace: number): void {
    this.engine.send({ type: 'advance', tick, pace });
  }

  ngOnDestroy(): void {
    this.close();
  }

  private load(request: PlayRequest, saved: SavedRun | null): void {
    const { settings, personal } = request.screen;
    const setup: RunSetup = {
      id: saved?.id ?? newId(),
      settings: personal?.addTo(settings, this.injector) ?? settings,
      seed:
        saved?.replay.seed ?? request.seed ?? request.screen.seedIn?.(this.injector) ?? newSeed(),
      autopilot: request.kind === 'autopilot',
    };
    this.loading.next({ request, setup, saved });
    this.engine.load(setup, saved?.replay);
  }
}
