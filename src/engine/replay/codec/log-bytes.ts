/**
 * An input log as bytes. Each input is one number, the ticks since the last input times the number
 * of kinds plus its own kind, written seven bits to a byte. A turn in Snake mostly takes one byte.
 */
import { itemAt } from '../../lists';
import { damaged, MAX_INPUTS_PER_TICK, type InputLog } from '../replay';

/** A byte from this value up says that another follows. */
const BASE = 128;
/** `BASE` to the sixth power. */
const MAX_SCALE = 0x400_0000_0000;

export function logToBytes({ kinds, ticks, picks }: InputLog): number[] {
  const bytes: number[] = [];
  ticks.forEach((tick, index) => {
    let rest = (tick - (ticks[index - 1] ?? 0)) * kinds.length + itemAt(picks, index);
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
  if (scale > 1) throw damaged('an input is incomplete');
}

export function logFromBytes(bytes: Uint8Array, kinds: readonly unknown[], end: number): InputLog {
  const ticks: number[] = [];
  const picks: number[] = [];
  let tick = 0;
  for (const number of numbersIn(bytes)) {
    tick += Math.floor(number / kinds.length);
    if (kinds.length === 0 || tick >= end) throw damaged('an input lies outside the run');
    if (ticks.at(-MAX_INPUTS_PER_TICK) === tick) {
      throw damaged(`it has more than ${MAX_INPUTS_PER_TICK} inputs in one tick`);
    }
    ticks.push(tick);
    picks.push(number % kinds.length);
  }
  return { kinds, ticks, picks };
}
