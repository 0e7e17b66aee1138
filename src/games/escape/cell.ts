/** What a cell of Escape's board holds. */

export const Cell = {
  Empty: 0,
  Hero: 1,
  Robot: 2,
  Garbage: 3,
  /** The hero, in the cell where the game was lost. */
  Fallen: 4,
} as const;
export type CellKind = (typeof Cell)[keyof typeof Cell];
