/** Hosts the Web Worker that runs a game, and exposes its frames and named events as observables. */
import { computed, Injectable, signal, type OnDestroy } from '@angular/core';
import type { GameTypes, Status } from '@engine/game';
import type { Replay } from '@engine/replay/replay';
import type { Command, Frame, Phase, Report, RunSetup, SignOfLife } from '@engine/runtime/protocol';
import { WATCHED_RUN } from '@engine/runtime/protocol';
import { BehaviorSubject, distinctUntilChanged, filter, map, Subject, type Observable } from 'rxjs';
import type { ArcadeEvent, EventName, EventNamed } from './arcade-event';
import { Watchdog } from './watchdog';

type ArcadeFrame = Frame<GameTypes & { readonly event: ArcadeEvent }>;
type Message = ArcadeFrame | Report | SignOfLife;

/** Why a worker stopped. `detail` is the browser's own account of the error. */
export type EngineProblem =
  { readonly code: 'notLoaded' | 'silent' } | { readonly code: 'crashed'; readonly detail: string };

const FAILURES = {
  notLoaded: $localize`:game engine|:It could not be loaded.`,
  silent: $localize`:game engine|:It does not answer.`,
};

const NO_STATUS: Status = { scores: [], outcome: null };

function sameStatus(a: Status, b: Status): boolean {
  return a.outcome?.cause === b.outcome?.cause && a.scores.join() === b.scores.join();
}

@Injectable({ providedIn: 'root' })
export class GameEngineService implements OnDestroy {
  private worker: Worker | null = null;
  private watchdog: Watchdog | null = null;
  private readonly latestFrame = new BehaviorSubject<ArcadeFrame | null>(null);
  private readonly allEvents = new Subject<ArcadeEvent>();
  private readonly reports = new Subject<Report>();
  private readonly state = {
    setup: signal<RunSetup | null>(null),
    phase: signal<Phase | null>(null),
    status: signal(NO_STATUS, { equal: sameStatus }),
    problem: signal<EngineProblem | null>(null),
  };

  /** What the current run was started from. */
  readonly setup = this.state.setup.asReadonly();
  /** Null until a worker has answered, and while it has a problem. */
  readonly phase = computed(() => (this.problem() ? null : this.state.phase()));
  readonly status = this.state.status.asReadonly();
  /** Why the worker stopped, if it failed. */
  readonly problem = this.state.problem.asReadonly();
  /** The same in words. */
  readonly failure = computed(() => {
    const problem = this.problem();
    return problem && (problem.code === 'crashed' ? problem.detail : FAILURES[problem.code]);
  });

  /** Every frame, starting with the latest. A frame comes before its own events. */
  readonly frames$: Observable<Frame> = this.latestFrame.pipe(filter((frame) => frame !== null));
  /** Each player's score, whenever one changes. */
  readonly scores$: Observable<readonly number[]> = this.frames$.pipe(
    map(({ status }) => status),
    distinctUntilChanged(sameStatus),
    map(({ scores }) => scores),
  );
  readonly events$: Observable<ArcadeEvent> = this.allEvents.asObservable();
  /** How the check of a replay is going. */
  readonly reports$: Observable<Report> = this.reports.asObservable();
  readonly tick$ = this.on('tick');
  readonly foodEaten$ = this.on('foodEaten');
  readonly wallCollision$ = this.on('wallCollision');
  readonly selfCollision$ = this.on('selfCollision');
  readonly gameOver$ = this.on('gameOver');

  on<Name extends EventName>(name: Name): Observable<EventNamed<Name>> {
    return this.events$.pipe(filter((event): event is EventNamed<Name> => event.name === name));
  }

  /** Starts a game's worker, in place of any other. */
  open(createWorker: () => Worker): void {
    this.close();
    try {
      this.worker = createWorker();
    } catch (error) {
      this.fail(error instanceof Error ? error.message : undefined);
      return;
    }
    // A silent worker is kept, because it may only be slow to arrive or to work.
    this.watchdog = new Watchdog(
      () => this.send({ type: 'ping' }),
      () => this.state.problem.set({ code: 'silent' }),
    );
    this.worker.onmessage = ({ data }: MessageEvent<Message>) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message);
    };
  }

  /** Sets up a run in the open worker. With a `past`, it is paused or over where that ends. */
  load(setup: RunSetup, past?: Replay): void {
    this.state.setup.set(setup);
    this.state.status.set(NO_STATUS);
    this.send({ type: 'load', setup, past });
  }

  /** Has a newly opened worker check a replay and show its first frame. */
  watch(replay: Replay): void {
    const { settings, seed, autopilot } = replay;
    this.state.setup.set({ id: WATCHED_RUN, settings, seed, autopilot });
    this.send({ type: 'watch', replay });
  }

  send(command: Command): void {
    this.worker?.postMessage(command);
  }

  /** Ends the worker and forgets its run. */
  close(): void {
    this.endWorker();
    this.latestFrame.next(null);
    this.state.setup.set(null);
    this.state.status.set(NO_STATUS);
    this.state.problem.set(null);
  }

  ngOnDestroy(): void {
    this.close();
  }

  private hear(message: Message): void {
    this.watchdog?.hear();
    this.state.problem.set(null);
    if (!('type' in message)) this.receive(message);
    else if (message.type !== 'alive') this.reports.next(message);
  }

  private receive(frame: ArcadeFrame): void {
    this.send({ type: 'acknowledge', sequence: frame.sequence });
    if (frame.runId !== this.setup()?.id) return;
    this.state.phase.set(frame.phase);
    this.state.status.set(frame.status);
    this.latestFrame.next(frame);
    for (const event of frame.events) this.allEvents.next(event);
  }

  /** A worker that fails to load gives no message. */
  private fail(detail: string | undefined): void {
    this.endWorker();
    this.state.problem.set(
      detail === undefined ? { code: 'notLoaded' } : { code: 'crashed', detail },
    );
  }

  private endWorker(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.watchdog?.stop();
    this.worker?.terminate();
    this.worker = null;
    this.state.phase.set(null);
  }
}
