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

const HASH_PRIME = 0x0100_0193;

function mixed(hash: number, value: number): number {
  return Math.imul(hash ^ value, HASH_PRIME);
}

export class LogWriter {
  private readonly indexByJson = new Map<string, number>();
  private readonly distinctInputs: unknown[] = [];
  private readonly ticks: number[] = [];
  private readonly inputIndexes: number[] = [];
  private hash = 1;

  constructor({ distinctInputs, ticks, inputIndexes }: InputLog = EMPTY_LOG) {
    const texts = distinctInputs.map((input) => JSON.stringify(input));
    ticks.forEach((tick, place) => {
      const index = itemAt(inputIndexes, place);
      this.addOne(tick, distinctInputs[index], itemAt(texts, index));
    });
  }

  /** A rolling hash of the inputs so far and their ticks. Equal logs have equal digests. */
  get digest(): number {
    return this.hash;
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
    for (const { tick, input } of logged) this.addOne(tick, input, JSON.stringify(input));
  }

  private addOne(tick: number, input: unknown, json: string): void {
    let index = this.indexByJson.get(json);
    if (index === undefined) {
      index = this.distinctInputs.push(input) - 1;
      this.indexByJson.set(json, index);
      for (let at = 0; at < json.length; at++) this.hash = mixed(this.hash, json.charCodeAt(at));
    }
    this.ticks.push(tick);
    this.inputIndexes.push(index);
    this.hash = mixed(mixed(this.hash, tick), index);
  }
}
