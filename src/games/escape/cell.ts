/** What a cell of Escape's board holds, packed into one integer. */
import { itemAt } from '@engine/lists';
import { STEPS, type Step } from './steps';

/** The kind of a cell. A cell with no `Motion` is exactly this number. */
export const Cell = {
  Empty: 0,
  Hero: 1,
  Robot: 2,
  Garbage: 3,
  /** The hero, in the cell where the game was lost. */
  Fallen: 4,
  /** An empty cell that the hero can step to. */
  Near: 5,
} as const;
export type CellKind = (typeof Cell)[keyof typeof Cell];

/** How the hero or a robot came into its cell, so that the step can be shown. */
export interface Motion {
  readonly step: Step;
  /** Changes the cell's value each turn, so that the same step into it twice is animated twice. */
  readonly isOddTurn: boolean;
}

// From the lowest bit: the kind (3 bits), `isOddTurn` (1), and the step's index plus 1 (0: none).
const KIND_MASK = 0b111;
const ODD_TURN = 0b1000;
const STEP_SHIFT = 4;

export function kindOf(value: number): CellKind {
  return (value & KIND_MASK) as CellKind;
}

export function withMotion(kind: CellKind, { step, isOddTurn }: Motion): number {
  return kind | (isOddTurn ? ODD_TURN : 0) | ((STEPS.indexOf(step) + 1) << STEP_SHIFT);
}

export function motionOf(value: number): Motion | undefined {
  const count = value >> STEP_SHIFT;
  if (count === 0) return undefined;
  return { step: itemAt(STEPS, count - 1), isOddTurn: (value & ODD_TURN) !== 0 };
}
