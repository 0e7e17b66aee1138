/** What a game gives so that its runs can be raced. */
import type { Direction, Point, Size } from '@engine/geometry';

/** A snake as a line, in the game's own units. */
export interface Outline {
  readonly arena: Size;
  /** The middle of the body, as the data of an SVG path. */
  readonly spine: string;
  readonly thickness: number;
  readonly head: Point;
  readonly heading: Direction;
}

export interface GhostShape<View> {
  outline(view: View): Outline;
}
