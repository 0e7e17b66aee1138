/** One playing of a game: its state, its tick count and the inputs that wait. It knows no time. */
import type { Game, GameTypes, Pilot, Status } from '../game';
import type { Point } from '../geometry';
import { stepMs, type Progress } from '../progress';
import type { LoggedInput, RulesId } from '../replay/replay';
import type { RunnerEvent, RunSetup } from './protocol';

/** What one step adds to a run's events and its input log. */
export interface StepResult<T extends GameTypes> {
  readonly events: readonly (RunnerEvent | T['event'])[];
  readonly logged: readonly LoggedInput<T['input']>[];
}

export class Run<T extends GameTypes> {
  private state: T['state'];
  private steps: number;
  private stepsMs: number;
  private waiting: readonly T['input'][] = [];

  constructor(
    private readonly game: Game<T>,
    readonly setup: RunSetup<T>,
    private readonly pilots: readonly Pilot<T>[],
    from?: Progress<T>,
  ) {
    this.state = from?.state ?? game.start(setup.settings, setup.seed);
    this.steps = from?.tick ?? 0;
    this.stepsMs = from?.playedMs ?? 0;
  }

  get rules(): RulesId {
    return { game: this.game.id, version: this.game.rulesVersion };
  }

  get playedMs(): number {
    return this.stepsMs;
  }

  get tick(): number {
    return this.steps;
  }

  get interval(): number | null {
    return this.game.interval(this.state);
  }

  get status(): Status<T['cause']> {
    return this.game.status(this.state);
  }

  get view(): T['view'] {
    return this.game.view(this.state);
  }

  get plan(): readonly Point[] {
    return this.pilots.flatMap((pilot) => pilot.plan?.() ?? []);
  }

  begins(input: T['input']): boolean {
    return this.game.begins(this.state, input);
  }

  /** Keeps an input for the next step. */
  enqueue(input: T['input']): void {
    this.waiting = this.game.enqueue?.(this.waiting, input) ?? [...this.waiting, input];
  }

  releaseHeldKeys(): void {
    for (const input of this.game.inputsOnPause ?? []) this.enqueue(input);
  }

  step(): StepResult<T> {
    const inputs = [...this.waiting, ...this.pilots.flatMap((pilot) => pilot.decide(this.view))];
    const { state, events } = this.game.step(this.state, inputs);
    this.waiting = [];
    if (state === this.state) return { events, logged: [] };

    const logged = inputs.map((input) => ({ tick: this.steps, input }));
    this.stepsMs += stepMs(this.game, this.state);
    this.state = state;
    return { events: [{ name: 'tick', tick: ++this.steps }, ...events], logged };
  }
}
