/** Stacker's state, inputs, events and view. */
import type { Stepped } from '@engine/game';
import type { Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import type { Bag } from './bag';
import type { Handling } from './handling';
import type { LockDelay } from './lock-delay';
import type { Piece, Shape } from './pieces';
import type { Side } from './rotation';
import type { Award, ScoreState } from './scoring';

export const PRESSES = [
  'left',
  'right',
  'down',
  'drop',
  'turnLeft',
  'turnRight',
  'halfTurn',
  'hold',
] as const;
/** A dragging finger's moves: exactly one cell each, whatever the handling. */
export const NUDGES = ['nudgeLeft', 'nudgeRight', 'nudgeDown'] as const;
export const RELEASES = ['releaseLeft', 'releaseRight', 'releaseDown', 'releaseAll'] as const;

/** `left`, `right` and `down` stay in effect until they are released. */
export type StackerInput = (typeof PRESSES | typeof NUDGES | typeof RELEASES)[number];

export const GOALS = ['sprint', 'twoMinutes'] as const;
export type Goal = (typeof GOALS)[number];

/** Each is left out while it is at its default, here and in the state, so that earlier runs are unchanged. */
export interface StackerSettings {
  /** Without one, the game goes on until a piece has no room. */
  readonly goal?: Goal;
  readonly handling?: Handling;
}

export type StackerCause = 'noRoom' | 'finished' | 'timeUp';

/** The keys that are held down. */
export interface HeldKeys {
  /** In the order pressed. The last one moves the piece. */
  readonly sides: readonly Side[];
  /** Ticks until the next auto shift: the DAS delay at first, then the repeat rate. Below 0 in an instant repeat. */
  readonly repeatIn: number;
  readonly isDownHeld: boolean;
}

/** The piece in play. */
export interface ActivePiece {
  readonly piece: Piece;
  /** Gravity's progress toward the next row: see `Fall.progress`. */
  readonly progress: number;
  readonly delay: LockDelay;
  /** Whether its last movement was a rotation, which a T-spin requires. */
  readonly wasTurnedLast: boolean;
  readonly canHold: boolean;
}

/** A line clear or T-spin, kept so that the page can announce it. */
export interface Feat extends Award {
  /** The rows that it cleared, counted from the first visible one. */
  readonly rows: readonly number[];
  /** The tick that it happened in. */
  readonly tick: number;
}

export interface StackerState extends StackerSettings {
  /** The locked blocks, hidden rows first. */
  readonly well: Grid;
  readonly active: ActivePiece;
  readonly held: Shape | null;
  readonly bag: Bag;
  readonly keys: HeldKeys;
  readonly tally: ScoreState;
  readonly feat: Feat | null;
  readonly tick: number;
  /** The ticks of a sprint's splits, once it has any. */
  readonly splitTicks?: readonly number[];
  /** Whether a new piece had no room to spawn, or the goal has ended the game. */
  readonly isOver: boolean;
}

/** `at` is a visible cell. */
type PieceEvent = { readonly at: Point } & (
  | { readonly name: 'pieceMoved' | 'pieceTurned' | 'pieceHeld' | 'pieceLocked' | 'toppedOut' }
  | { readonly name: 'sprintFinished' }
  | { readonly name: 'pieceDropped'; readonly rows: number }
  | ({ readonly name: 'linesCleared' | 'tSpin' } & Award)
  | { readonly name: 'levelReached'; readonly level: number }
);

interface ClockEvent {
  readonly name: 'timeRunningOut' | 'timeUp';
  readonly seconds: number;
}

export type StackerEvent = PieceEvent | ClockEvent;

export interface StackerView {
  /** The visible rows, with the falling piece and its ghost drawn in. See `cell.ts`. */
  readonly board: Grid;
  readonly preview: readonly Shape[];
  readonly held: Shape | null;
  readonly canHold: boolean;
  readonly level: number;
  readonly lines: number;
  /** How many pieces have locked. */
  readonly pieces: number;
  readonly splitTicks: readonly number[];
  /** The latest line clear or T-spin, while it is recent enough to show. */
  readonly feat: Feat | null;
}

export interface StackerTypes {
  readonly settings: StackerSettings;
  readonly state: StackerState;
  readonly input: StackerInput;
  readonly event: StackerEvent;
  readonly view: StackerView;
  readonly cause: StackerCause;
}

/** What a rule of Stacker returns. */
export type StackerStep = Stepped<StackerState, StackerEvent>;
