/** Every board that keeps a top ten. A board is a mode at one speed. */

export interface ScoreBoard {
  /** Stable: it is part of storage keys and of the names of exported files. */
  readonly id: string;
  readonly title: string;
}

export const DEFAULT_BOARD: ScoreBoard = { id: 'classic-normal', title: 'Classic · Normal' };

export const BOARDS: readonly ScoreBoard[] = [
  { id: 'classic-slow', title: 'Classic · Slow' },
  DEFAULT_BOARD,
  { id: 'classic-fast', title: 'Classic · Fast' },
  { id: 'classic-insane', title: 'Classic · Insane' },
];
