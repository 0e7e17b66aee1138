/** How a game describes its controls, once, for keys, gamepads, swipes and on-screen buttons alike. */
import type { Direction, Point } from '@engine/geometry';

/** The key codes of each action that has been rebound, by its id. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** Something that a player can put on a key. */
export interface KeyAction {
  /** Stable: rebound keys are stored under it. */
  readonly id: string;
  readonly label: string;
  /** The default keys, as values of `KeyboardEvent.code`, or a sign such as `*` wherever it lies. */
  readonly keys: readonly string[];
  /** For an action added after players could rebind others: default keys that none of theirs clash with. */
  readonly keysBeside?: (bindings: Bindings) => readonly string[];
}

/** The key codes that an action has under some bindings. */
export function keysOf(bindings: Bindings, action: KeyAction): readonly string[] {
  return bindings[action.id] ?? action.keysBeside?.(bindings) ?? action.keys;
}

/** Actions that can be live together, so that no two of them may share a key. */
export interface KeyGroup {
  readonly title: string;
  readonly actions: readonly KeyAction[];
  /** The title of another group whose actions can be live together with these. */
  readonly liveWith?: string;
}

/** A direction is the D-pad or the left stick. The letters are the face buttons, `a` the lowest. */
export type PadButton =
  Direction | 'a' | 'b' | 'x' | 'y' | 'leftBumper' | 'rightBumper' | 'trigger' | 'select' | 'start';

/**
 * `proceed` does what the panel's main button does: start, resume or play again. `restart` waits for
 * a pause or a settled result, and `retry` restarts at any time.
 */
export type PlayCommand = 'start' | 'pause' | 'proceed' | 'restart' | 'retry' | 'mute' | 'quit';

/** A button of the on-screen pad, with its place in the pad's grid, counted from 1. */
export interface ScreenButton {
  readonly label: string;
  readonly icon: string;
  readonly column: number;
  readonly row: number;
}

interface Triggers {
  readonly action?: KeyAction;
  readonly pad?: readonly PadButton[];
  /** Its `pad` buttons count only while the D-pad or stick points this way: −1, 0 or 1 per axis. */
  readonly aim?: Point;
  readonly swipe?: Direction;
  readonly button?: ScreenButton;
  /** The player whose gamepad, part of the screen and on-screen pad give it. Without this, any. */
  readonly player?: number;
  /** While the game waits to begin, it starts the game and does nothing else. */
  readonly startsFirst?: boolean;
}

export interface InputControl<Input = unknown> extends Triggers {
  readonly input: Input;
  /** Sent in place of `input` while the board is drawn turned. */
  readonly whenTurned?: Input;
  /** Sent when the key or the button is let go. */
  readonly release?: Input;
}

export interface CommandControl extends Triggers {
  /** A page's own command is a function, which is called in every phase. */
  readonly command: PlayCommand | (() => void);
}

export type Control<Input = unknown> = InputControl<Input> | CommandControl;

/** A line of help, such as "Steer: arrows or WASD". Each set is one of the alternatives. */
export interface Hint {
  readonly label: string;
  readonly sets: readonly (readonly KeyAction[])[];
}

export interface Controls<Input = unknown> {
  /** These come before the general controls, and may take their keys. */
  readonly list: readonly Control<Input>[];
  readonly hints: readonly Hint[];
  /** Shown in place of the hints on a touch screen. */
  readonly touchHint: string;
  /** Each player's keys for up, left, down and right, in a game that teaches a new player to steer. */
  readonly lesson?: readonly (readonly KeyAction[])[];
  /** Whose swipes count at a place, from 0 to 1 across and down. Without this, each has a half. */
  readonly playerAt?: (place: Point, isTurned: boolean) => number;
  /** Shows the on-screen pad on every touch screen, whatever the setting. */
  readonly needsButtons?: boolean;
  /** Puts Restart beside Pause while the game runs. */
  readonly hasRetryButton?: boolean;
  /**
   * The controls that act in a pause, where a game has rules of its own for that. Without this, they
   * are its commands and the general controls. An input listed here ends the pause at once.
   */
  readonly whilePaused?: readonly Control<Input>[];
}
