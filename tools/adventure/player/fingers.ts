/** Presses keys at about the right time. Tick n takes the keys from the `tickMs` before n × `tickMs`. */
import type { Direction } from '@engine/geometry';
import type { SnakeInput } from '@games/snake/core/state';
import type { Dice } from './dice';
import { keyFor } from './plan';

export interface Dexterity {
  /** The standard deviation of a key's time. */
  readonly errorMs: number;
  /** The least time from one key to the next. */
  readonly gapMs: number;
}

interface Press {
  readonly direction: Direction;
  readonly meantFor: number;
  readonly atMs: number;
}

export class Fingers {
  private presses: readonly Press[] = [];

  constructor(
    private readonly dexterity: Dexterity,
    private readonly tickMs: number,
    private readonly dice: Dice,
  ) {}

  /** Aims at the middle of a tick's time, or at its start if an early key would wait, as on ice. */
  press(direction: Direction, tick: number, canWait: boolean): void {
    const { errorMs, gapMs } = this.dexterity;
    const aimMs = (tick - (canWait ? 1 : 0.5)) * this.tickMs;
    const readyMs = (this.presses.at(-1)?.atMs ?? -Infinity) + gapMs;
    const atMs = Math.max(readyMs, aimMs + this.dice.error(errorMs));
    this.presses = [...this.presses, { direction, meantFor: tick, atMs }];
  }

  /** Takes back the keys that were meant for a tick, or for any after it. */
  recall(tick: number): void {
    this.presses = this.presses.filter(({ meantFor }) => meantFor < tick);
  }

  keysIn(tick: number): SnakeInput[] {
    return this.presses
      .filter(({ atMs }) => Math.max(0, Math.ceil(atMs / this.tickMs)) === tick)
      .map(({ direction }) => keyFor(direction));
  }
}
