/** Crates and their targets. Any crate may be pushed onto any target. */
import type { Point } from '@engine/geometry';
import { occupantKind } from '../../core/cell';
import { floorKind } from '../../core/floor';
import type { SnakeState } from '../../core/state';
import type { Spawnable } from '../../core/things';

/** Where the crates and the targets are, so that no tick has to search the board for them. */
export interface Yard {
  readonly crates: readonly Point[];
  readonly targets: readonly Point[];
}

declare module '../../core/state' {
  interface SpawnKinds {
    crate: true;
    target: true;
  }
  interface SnakeState {
    readonly yard?: Yard;
  }
  interface SnakeView {
    readonly yard?: Yard;
  }
  interface SnakeEvents {
    /** `at` is the crate's new cell. */
    cratePushed: ByPlayer;
    crateDelivered: ByPlayer;
    crateBroken: { at: Point };
  }
}

export const CRATE: Spawnable = {
  kind: 'crate',
  cell: occupantKind(11),
  stream: 8,
  blocks: true,
  isFleeting: true,
  isBrittle: true,
  isHarmful: true,
  glows: true,
};

export const TARGET: Spawnable = { kind: 'target', cell: floorKind(2), stream: 9, glows: true };

export function yardOf({ yard }: { readonly yard?: Yard }): Yard {
  return yard ?? { crates: [], targets: [] };
}

export function withYard(state: SnakeState, change: Partial<Yard>): SnakeState {
  return { ...state, yard: { ...yardOf(state), ...change } };
}
