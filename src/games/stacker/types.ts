/** Stacker's state, inputs, events and view. */
import type { Stepped } from '@engine/game';
import type { Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import type { Bag } from './bag';
import type { LockDelay } from './lock-delay';
import type { Piece, Shape } from './pieces';
import type { Side } from './rotation';
import type { Award, Tally } from './scoring';

export const PRESSES = ['left', 'right', 'down', 'drop', 'turnLeft', 'turnRight', 'hold'] as const;
export const RELEASES = ['releaseLeft', 'releaseRight', 'releaseDown', 'releaseAll'] as const;

/** `left`, `right` and `down` stay in effect until they are released. */
export type StackerInput = (typeof PRESSES)[number] | (typeof RELEASES)[number];

/** The keys that are held down. */
export interface Keys {
  /** In the order pressed. The last one moves the piece. */
  readonly sides: readonly Side[];
  /** Ticks until the held side moves the piece again. */
  readonly repeatIn: number;
  readonly isDownHeld: boolean;
}

/** The piece in play. */
export interface Active {
  readonly piece: Piece;
  /** See `Fall.progress`. */
  readonly progress: number;
  readonly delay: LockDelay;
  /** Whether a turn, and not a move or a fall, put it where it is. */
  readonly wasTurnedLast: boolean;
  readonly canHold: boolean;
}

/** The latest placement that earned points. */
export interface Feat extends Award {
  /** The rows that it cleared, counted from the first visible one. */
  readonly rows: readonly number[];
  /** The tick that it happened in. */
  readonly tick: number;
}

export interface StackerState {
  /** The locked blocks, hidden rows first. */
  readonly well: Grid;
  readonly active: Active;
  readonly held: Shape | null;
  readonly bag: Bag;
  readonly keys: Keys;
  readonly tally: Tally;
  readonly feat: Feat | null;
  readonly tick: number;
  /** Whether the active piece had no room to enter. */
  readonly isOver: boolean;
}

/** `at` is a visible cell. */
export type StackerEvent = { readonly at: Point } & (
  | { readonly name: 'pieceMoved' | 'pieceTurned' | 'pieceHeld' | 'pieceLocked' | 'toppedOut' }
  | { readonly name: 'pieceDropped'; readonly rows: number }
  | ({ readonly name: 'linesCleared' | 'tSpin' } & Award)
  | { readonly name: 'levelReached'; readonly level: number }
);

export interface StackerView {
  /** The visible rows, with the falling piece and its ghost drawn in. See `cell.ts`. */
  readonly board: Grid;
  readonly preview: readonly Shape[];
  readonly held: Shape | null;
  readonly canHold: boolean;
  readonly level: number;
  readonly lines: number;
  /** The latest feat, while it is recent enough to show. */
  readonly feat: Feat | null;
}

export interface StackerTypes {
  readonly settings: object;
  readonly state: StackerState;
  readonly input: StackerInput;
  readonly event: StackerEvent;
  readonly view: StackerView;
  readonly cause: 'noRoom';
}

/** What a rule of Stacker returns. */
export type Change = Stepped<StackerState, StackerEvent>;
