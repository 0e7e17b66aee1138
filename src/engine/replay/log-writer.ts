/** Gathers the inputs that frames report into an input log. */
import type { LoggedInput } from '../protocol';
import type { InputLog } from './replay';

export class LogWriter {
  private readonly indexOfKind: Map<string, number>;
  private readonly kinds: unknown[];
  private readonly ticks: number[];
  private readonly picks: number[];

  constructor({ kinds, ticks, picks }: InputLog = { kinds: [], ticks: [], picks: [] }) {
    this.indexOfKind = new Map(kinds.map((kind, index) => [JSON.stringify(kind), index]));
    this.kinds = [...kinds];
    this.ticks = [...ticks];
    this.picks = [...picks];
  }

  /** A copy, which later inputs leave as it is. */
  get log(): InputLog {
    return { kinds: [...this.kinds], ticks: [...this.ticks], picks: [...this.picks] };
  }

  add(logged: readonly LoggedInput[]): void {
    for (const { tick, input } of logged) {
      const text = JSON.stringify(input);
      const pick = this.indexOfKind.get(text) ?? this.kinds.push(input) - 1;
      this.indexOfKind.set(text, pick);
      this.ticks.push(tick);
      this.picks.push(pick);
    }
  }
}
