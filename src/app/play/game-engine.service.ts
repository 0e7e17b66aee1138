/** Hosts the Web Worker that runs a game, and exposes its frames and named events as observables. */
import { Injectable, signal, type OnDestroy } from '@angular/core';
import type { GameTypes, Status } from '@engine/game';
import type { Command, Frame, Phase, RunSetup } from '@engine/protocol';
import { BehaviorSubject, distinctUntilChanged, filter, map, Subject, type Observable } from 'rxjs';
import type { ArcadeEvent, EventName, EventNamed } from './arcade-event';

type ArcadeFrame = Frame<GameTypes & { readonly event: ArcadeEvent }>;

const NO_STATUS: Status = { scores: [], outcome: null };

function sameStatus(a: Status, b: Status): boolean {
  return a.outcome?.cause === b.outcome?.cause && a.scores.join() === b.scores.join();
}

@Injectable({ providedIn: 'root' })
export class GameEngineService implements OnDestroy {
  private worker: Worker | null = null;
  private readonly latestFrame = new BehaviorSubject<ArcadeFrame | null>(null);
  private readonly allEvents = new Subject<ArcadeEvent>();
  private readonly state = {
    setup: signal<RunSetup | null>(null),
    phase: signal<Phase | null>(null),
    status: signal(NO_STATUS, { equal: sameStatus }),
    failure: signal<string | null>(null),
  };

  /** What the current run was started from. */
  readonly setup = this.state.setup.asReadonly();
  /** Null until a worker has answered. */
  readonly phase = this.state.phase.asReadonly();
  readonly status = this.state.status.asReadonly();
  /** Why the worker stopped, if it failed. */
  readonly failure = this.state.failure.asReadonly();

  /** Every frame, starting with the latest. A frame comes before its own events. */
  readonly frames$: Observable<Frame> = this.latestFrame.pipe(filter((frame) => frame !== null));
  /** Each player's score, whenever one changes. */
  readonly scores$: Observable<readonly number[]> = this.frames$.pipe(
    map(({ status }) => status),
    distinctUntilChanged(sameStatus),
    map(({ scores }) => scores),
  );
  readonly events$: Observable<ArcadeEvent> = this.allEvents.asObservable();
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
    this.worker.onmessage = ({ data }: MessageEvent<ArcadeFrame>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message);
    };
  }

  /** Sets up a new run in the open worker. */
  load(setup: RunSetup): void {
    this.state.setup.set(setup);
    this.state.status.set(NO_STATUS);
    this.send({ type: 'load', setup });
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
    this.state.failure.set(null);
  }

  ngOnDestroy(): void {
    this.close();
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
  private fail(message: string | undefined): void {
    this.endWorker();
    this.state.failure.set(message ?? 'It could not be loaded.');
  }

  private endWorker(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = null;
    this.state.phase.set(null);
  }
}
