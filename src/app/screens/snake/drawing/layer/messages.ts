/** What the page tells the worker that paints the layer over the table. */
import type { Size } from '@engine/geometry';
import type { Snapshot } from '@engine/runtime/protocol';
import type { SnakeTypes } from '@games/snake/core/state';
import type { Coat } from '../../../snake-art/wardrobe/coat';
import type { Sprite } from '../../../snake-art/wardrobe/sprite';

/** The part of a frame that drawing needs. */
export type SnakePicture = Pick<Snapshot<SnakeTypes>, 'view' | 'tick' | 'interval' | 'phase'>;

/** How many cells at each end of a snake leave their drawing to the layer. */
export const END_CELLS = { head: 2, tail: 3 };

export interface LayerLook {
  /** By player. */
  readonly coats: readonly Coat[];
  /** By kind of food, or by a mechanic's name for the picture. */
  readonly sprites: Readonly<Record<string, Sprite>>;
  /** By kind of floor: what shows through a body that lies on one, pointing right. */
  readonly floors: Readonly<Record<number, Sprite>>;
  /** The values of the foods that the layer paints in place of their cells. */
  readonly takenOver?: readonly number[];
  readonly isTurned: boolean;
  /** Whether anything moves between ticks. */
  readonly isSmooth: boolean;
}

/** Each message has whatever has changed. A null picture clears the layer. */
export interface LayerMessage {
  readonly canvas?: OffscreenCanvas;
  readonly pixels?: Size;
  readonly look?: LayerLook;
  readonly picture?: SnakePicture | null;
}
