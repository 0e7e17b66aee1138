/**
 * An input log as bytes. Each input is one unsigned LEB128 number: the ticks since the last input,
 * times the number of distinct inputs, plus its own index. A turn in Snake mostly takes one byte.
 */
import { itemAt } from '../../lists';
import { MAX_INPUTS_PER_TICK, type InputLog } from '../replay';
import { ReplayError } from '../replay-problem';

/** A byte from this value up says that another follows. */
const BASE = 128;
/** `BASE` to the sixth power. */
const MAX_SCALE = 0x400_0000_0000;

export function logToBytes({ distinctInputs, ticks, inputIndexes }: InputLog): number[] {
  const bytes: number[] = [];
  ticks.forEach((tick, index) => {
    let rest =
      (tick - (ticks[index - 1] ?? 0)) * distinctInputs.length + itemAt(inputIndexes, index);
    for (; rest >= BASE; rest = Math.floor(rest / BASE)) bytes.push(BASE + (rest % BASE));
    bytes.push(rest);
  });
  return bytes;
}

function* numbersIn(bytes: Uint8Array): Generator<number> {
  let [number, scale] = [0, 1];
  for (const byte of bytes) {
    number += (byte % BASE) * scale;
    scale *= BASE;
    if (scale > MAX_SCALE) break;
    if (byte >= BASE) continue;
    yield number;
    [number, scale] = [0, 1];
  }
  if (scale > 1) throw new ReplayError({ code: 'incompleteInput' });
}

export function logFromBytes(
  bytes: Uint8Array,
  distinctInputs: readonly unknown[],
  end: number,
): InputLog {
  const ticks: number[] = [];
  const inputIndexes: number[] = [];
  let tick = 0;
  for (const number of numbersIn(bytes)) {
    tick += Math.floor(number / distinctInputs.length);
    if (distinctInputs.length === 0 || tick >= end)
      throw new ReplayError({ code: 'inputOutsideRun' });
    if (ticks.at(-MAX_INPUTS_PER_TICK) === tick) {
      throw new ReplayError({ code: 'tooManyInputs', limit: MAX_INPUTS_PER_TICK });
    }
    ticks.push(tick);
    inputIndexes.push(number % distinctInputs.length);
  }
  return { distinctInputs, ticks, inputIndexes };
}
