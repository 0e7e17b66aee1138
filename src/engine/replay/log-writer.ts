/** Gathers the inputs that frames report into an input log. */
import type { InputLog, LoggedInput } from './replay';

const EMPTY_LOG: InputLog = { distinctInputs: [], ticks: [], inputIndexes: [] };

export class LogWriter {
  private readonly indexByJson: Map<string, number>;
  private readonly distinctInputs: unknown[];
  private readonly ticks: number[];
  private readonly inputIndexes: number[];

  constructor({ distinctInputs, ticks, inputIndexes }: InputLog = EMPTY_LOG) {
    this.indexByJson = new Map(
      distinctInputs.map((input, index) => [JSON.stringify(input), index]),
    );
    this.distinctInputs = [...distinctInputs];
    this.ticks = [...ticks];
    this.inputIndexes = [...inputIndexes];
  }

  /** A copy, which later inputs leave as it is. */
  get log(): InputLog {
    return {
      distinctInputs: [...this.distinctInputs],
      ticks: [...this.ticks],
      inputIndexes: [...this.inputIndexes],
    };
  }

  add(logged: readonly LoggedInput[]): void {
    for (const { tick, input } of logged) {
      const json = JSON.stringify(input);
      const index = this.indexByJson.get(json) ?? this.distinctInputs.push(input) - 1;
      this.indexByJson.set(json, index);
      this.ticks.push(tick);
      this.inputIndexes.push(index);
    }
  }
}
