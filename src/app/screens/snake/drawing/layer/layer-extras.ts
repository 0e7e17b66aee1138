/** What the layer adds for mechanics. Only its full worker has any, so Classic loads none. */
import type { DressedFigure } from '../../../snake-art/painters/paint-snakes';
import type { Pen } from '../../../snake-art/painters/pen';
import type { GridFigure } from './figure-of';
import type { LayerLook } from './messages';
import type { Story } from './story';

/** A moment that is being painted, on a pen that is scaled to cells. */
export interface Scene {
  readonly pen: Pen;
  readonly story: Story;
  readonly look: LayerLook;
  readonly now: number;
}

export type DressedSnake = DressedFigure & GridFigure;

export interface Extras {
  /** Adds to a story what has changed since the one before. */
  retell(before: Story | null, story: Story, now: number): Story;
  /** The time from which none of the extras moves any more. */
  restsAt(story: Story): number;
  /** Changes the figure of the snake at an index. */
  reshape(scene: Scene, snake: DressedSnake, index: number): DressedSnake;
  paintUnderBodies(scene: Scene): void;
  paintOverBodies(scene: Scene, snakes: readonly DressedSnake[]): void;
}
