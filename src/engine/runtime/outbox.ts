/** Gathers events into frames, sends them, and knows which ones the page has not acknowledged. */
import type { GameTypes } from '../game';
import type { LoggedInput } from '../replay/replay';
import type { Clock } from './clock';
import type { Frame, Snapshot } from './protocol';

type FrameEvent<T extends GameTypes> = Frame<T>['events'][number];

export class Outbox<T extends GameTypes> {
  private sequence = 0;
  private events: FrameEvent<T>[] = [];
  private logged: LoggedInput<T['input']>[] = [];
  private unanswered: { readonly sequence: number; readonly sentAt: number }[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly post: (frame: Frame<T>) => void,
  ) {}

  /** Whether the page has acknowledged every frame. */
  get isAnswered(): boolean {
    return this.unanswered.length === 0;
  }

  /** How long the oldest unacknowledged frame has waited. */
  get silenceMs(): number {
    const [oldest] = this.unanswered;
    return oldest ? this.clock.now() - oldest.sentAt : 0;
  }

  raise(...events: readonly FrameEvent<T>[]): void {
    this.events.push(...events);
  }

  log(entries: readonly LoggedInput<T['input']>[]): void {
    this.logged.push(...entries);
  }

  /** Sends a frame with everything gathered since the last one. */
  send(snapshot: Snapshot<T>): void {
    const frame = {
      ...snapshot,
      sequence: ++this.sequence,
      events: this.events,
      logged: this.logged,
    };
    this.discard();
    this.unanswered.push({ sequence: frame.sequence, sentAt: this.clock.now() });
    this.post(frame);
  }

  /** Drops what was gathered and not yet sent. */
  discard(): void {
    this.events = [];
    this.logged = [];
  }

  acknowledge(sequence: number): void {
    this.unanswered = this.unanswered.filter((frame) => frame.sequence > sequence);
  }
}
