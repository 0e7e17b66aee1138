/** Carries out the page's commands for one game, with one runner at a time. */
import type { Game, GameTypes, Pilot } from '../game';
import { Playback } from '../replay/playback';
import type { Replay } from '../replay/replay';
import type { Clock } from './clock';
import { Outbox } from './outbox';
import type { Command, Frame, Report, RunSetup, SignOfLife } from './protocol';
import { ReplayPlayer } from './replay-player';
import { Run } from './run';
import { Runner } from './runner';

/** Catching up with a long run takes a while, in which no ping is heard. */
const TICKS_PER_SIGN_OF_LIFE = 1000;

/** A game's rules, and the computer players that a run of it needs. */
export interface Hosted<T extends GameTypes> {
  readonly game: Game<T>;
  readonly pilotsFor?: (setup: RunSetup<T>, rulesVersion: number) => readonly Pilot<T>[];
}

export class Host<T extends GameTypes> {
  private readonly outbox: Outbox<T>;
  private readonly replayPlayer: ReplayPlayer<T>;
  private runner: Runner<T> | null = null;

  constructor(
    private readonly hosted: Hosted<T>,
    private readonly clock: Clock,
    post: (frame: Frame<T>) => void,
    private readonly report: (report: Report | SignOfLife) => void = () => undefined,
  ) {
    this.outbox = new Outbox(clock, post);
    this.replayPlayer = new ReplayPlayer(hosted.game, this.outbox, report);
  }

  handle(command: Command<T>): void {
    switch (command.type) {
      case 'load':
        this.load(command.setup, command.past);
        break;
      case 'start':
        this.runner?.start(command);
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
      case 'watch':
        this.replayPlayer.check(command.replay);
        break;
      case 'seek':
        this.replayPlayer.seek(command.tick);
        break;
      case 'advance':
        this.replayPlayer.advance(command.tick, command.pace);
        break;
      case 'ping':
        this.report({ type: 'alive' });
        break;
      case 'acknowledge':
        this.outbox.acknowledge(command.sequence);
        break;
    }
  }

  /** A run with a past goes on under the rules that it began with. */
  private load(setup: RunSetup<T>, past: Replay | undefined): void {
    const { game, pilotsFor } = this.hosted;
    this.runner?.dispose();
    this.outbox.discard();
    const playback = past && new Playback(game, past);
    const rules = playback?.game ?? game;
    const pilots = pilotsFor?.(setup, rules.rulesVersion) ?? [];
    const progress = playback?.playThrough(({ tick }) => {
      if (tick % TICKS_PER_SIGN_OF_LIFE === 0) this.report({ type: 'alive' });
    });
    const run = new Run(rules, setup, pilots, progress);
    this.runner = new Runner(run, this.clock, this.outbox);
    if (past) this.runner.restore();
    else this.runner.publish();
  }
}
