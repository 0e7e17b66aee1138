/** What a game gives so that its runs can be shared as pictures. It is loaded only for that. */
import type { Screen } from '@app/game/screen';
import type { World } from '@app/game/world';
import type { Brush } from '@app/stage/canvas/brush';
import type { GameTypes } from '@engine/game';
import type { Size } from '@engine/geometry';
import type { Snapshot } from '@engine/runtime/protocol';
import type { Outfit } from '../snake-art/wardrobe/outfit';

/** A game's board on a canvas, in the game's own units. */
export interface Portrait<T extends GameTypes = GameTypes> {
  readonly size: Size;
  /** Paints what never changes, once, over the ground's plain colour. */
  paintGround(brush: Brush): void;
  /** Paints any moment of a run over that. */
  paint(brush: Brush, moment: Snapshot<T>): void;
}

/** What a portrait is made from. */
export interface Sitting<T extends GameTypes = GameTypes> {
  readonly screen: Screen<T>;
  readonly world: World;
  readonly outfit: Outfit;
}

/** Declared as a method, so that one list can hold the painters of different games. */
export type PortraitPainter<T extends GameTypes = GameTypes> = {
  of(sitting: Sitting<T>): Portrait<T> | Promise<Portrait<T>>;
}['of'];
