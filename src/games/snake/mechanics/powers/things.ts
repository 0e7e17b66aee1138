/** The pick-ups, and the powers that they give. */
import type { Point } from '@engine/geometry';
import { occupantKind } from '../../core/cell';
import type { Edible } from '../../core/things';

export const LASTING_POWERS = ['shield', 'slow', 'ghost'] as const;
export type LastingPower = (typeof LASTING_POWERS)[number];

/** A pick-up's cell shows its power as its place in this list, counted from 1. */
export const POWERS = [...LASTING_POWERS, 'trim'] as const;
export type Power = (typeof POWERS)[number];

/** The ticks that each lasting power is given for. `trim` acts at once. */
export const POWER_TICKS = { shield: 160, slow: 32, ghost: 64 } as const;

/** The ticks left of each. `grace` follows a broken shield, and nothing is fatal while it lasts. */
export type ActivePowers = Readonly<Partial<Record<LastingPower | 'grace', number>>>;

declare module '../../core/state' {
  interface FoodKinds {
    power: true;
  }
  interface Food {
    /** For a pick-up: what it gives. */
    readonly power?: Power;
  }
  interface Snake {
    readonly powers?: ActivePowers;
  }
  interface SnakeState {
    /** The ticks for which no pick-up has been on the board. */
    readonly ticksWithoutPickUp?: number;
  }
  interface SnakeEvents {
    /** A pick-up has gone before anybody took it. */
    powerExpired: { at: Point };
    powerGained: ByPlayer & { power: Power };
    powerEnded: ByPlayer & { power: LastingPower };
    shieldBroken: ByPlayer;
  }
}

export const PICK_UP: Edible = {
  kind: 'power',
  cell: occupantKind(12),
  stream: 10,
  points: 0,
  growth: 0,
};
