/** Gathers the inputs that frames report into an input log. */
import { itemAt } from '../lists';
import type { InputLog, LoggedInput } from './replay';

export const EMPTY_LOG: InputLog = { distinctInputs: [], ticks: [], inputIndexes: [] };

/** A log's inputs from a tick on. The time that it takes depends only on their number. */
export function inputsFrom(
  { distinctInputs, ticks, inputIndexes }: InputLog,
  from: number,
): LoggedInput[] {
  const start = ticks.findLastIndex((tick) => tick < from) + 1;
  return ticks.slice(start).map((tick, index) => ({
    tick,
    input: distinctInputs[itemAt(inputIndexes, start + index)],
  }));
}

/** The part of a log from a tick on, as a log of its own. */
export function logFrom(log: InputLog, from: number): InputLog {
  const writer = new LogWriter();
  writer.add(inputsFrom(log, from));
  return writer.log;
}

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

  /** The inputs from a tick on, without copying those before it. */
  from(tick: number): InputLog {
    const { distinctInputs, ticks, inputIndexes } = this;
    return logFrom({ distinctInputs, ticks, inputIndexes }, tick);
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
