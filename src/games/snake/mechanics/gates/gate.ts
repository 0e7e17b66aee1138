/** What a gate is made of, and its timetable. */
import type { Point } from '@engine/geometry';
import { occupantKind } from '../../core/cell';
import { floorKind } from '../../core/floor';
import type { Spawnable, Thing } from '../../core/things';

declare module '../../core/state' {
  interface SpawnKinds {
    gate: true;
  }
  interface SnakeState {
    readonly gates?: readonly Gate[];
  }
  interface SnakeView {
    readonly gates?: readonly Gate[];
  }
}

export interface Gate {
  readonly cells: readonly Point[];
  /** Whether it is time for it to be shut. It may still be waiting for a snake to leave. */
  readonly isDue: boolean;
  /** The ticks until that changes. */
  readonly ticksLeft: number;
}

/** The ticks for which a gate is open, and then shut. */
export const GATE_TICKS = 12;

/** The floor under a gate, which points along it. */
export const GATE_TRACK: Thing = { cell: floorKind(7) };

/** A cell of a gate that is shut. */
export const GATE: Spawnable = {
  kind: 'gate',
  cell: occupantKind(21),
  stream: 16,
  blocks: true,
  isFleeting: true,
};
