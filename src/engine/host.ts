/** Carries out the page's commands for one game, with one runner at a time. */
import type { Clock } from './clock';
import type { Game, GameTypes, Pilot } from './game';
import { Outbox } from './outbox';
import type { Command, Frame, RunSetup } from './protocol';
import { Run } from './run';
import { Runner } from './runner';

/** A game's rules, and the computer players that a run of it needs. */
export interface Hosted<T extends GameTypes> {
  readonly game: Game<T>;
  readonly pilotsFor?: (setup: RunSetup<T>) => readonly Pilot<T>[];
}

export class Host<T extends GameTypes> {
  private readonly outbox: Outbox<T>;
  private runner: Runner<T> | null = null;

  constructor(
    private readonly hosted: Hosted<T>,
    private readonly clock: Clock,
    post: (frame: Frame<T>) => void,
  ) {
    this.outbox = new Outbox(clock, post);
  }

  handle(command: Command<T>): void {
    switch (command.type) {
      case 'load':
        this.load(command.setup);
        break;
      case 'start':
        this.runner?.start();
        break;
      case 'input':
        this.runner?.input(command.input);
        break;
      case 'pause':
        this.runner?.pause('asked');
        break;
      case 'resume':
        this.runner?.resume(command.countdownMs);
        break;
      case 'pace':
        this.runner?.setPace(command.pace);
        break;
      case 'acknowledge':
        this.outbox.acknowledge(command.sequence);
        break;
    }
  }

  private load(setup: RunSetup<T>): void {
    const { game, pilotsFor } = this.hosted;
    this.runner?.dispose();
    this.outbox.discard();
    const run = new Run(game, setup, pilotsFor?.(setup) ?? []);
    this.runner = new Runner(run, this.clock, this.outbox);
    this.runner.publish();
  }
}
