/** The kinds of things that lie on a board, other than snakes, and what each does to a head. */
import { Cell } from './cell';
import type { FoodKind, SpawnKind } from './state';

export interface Thing {
  /** Its kind in a cell, from `occupantKind` or `floorKind`. No two things share one. */
  readonly cell: number;
  /** Whether it is a wall: a head cannot enter it. */
  readonly blocks?: boolean;
  /** That it will open, move or go, so that it seals nothing off although it blocks. */
  readonly isFleeting?: boolean;
  /** That it is a floor which does nothing to a head, so computer players need not ask about it. */
  readonly isOnlyAMark?: boolean;
  /** That a blast clears it. A mechanic that lists such things must allow for one being gone. */
  readonly isBrittle?: boolean;
  /** That it is part of the terrain, so nothing may ever take its cell. */
  readonly isFixed?: boolean;
  /** That a player needs to find it, so it shows where the board is unlit. */
  readonly glows?: boolean;
}

/** A thing that is placed at random. */
export interface Spawnable extends Thing {
  readonly kind: SpawnKind;
  /** The key of its random stream. No two things share one, so none disturbs another's draws. */
  readonly stream: number;
  /** A harmful thing appears at a distance from every head, and computer players avoid it. */
  readonly isHarmful?: boolean;
}

/** A thing that a head eats by entering its cell. */
export interface Edible extends Spawnable {
  readonly kind: FoodKind;
  /** Added to the score, which never falls below 0. */
  readonly points: number;
  /** The segments that it adds. */
  readonly growth: number;
}

/** Ordinary food. */
export const FOOD: Edible = { kind: 'food', cell: Cell.Food, stream: 0, points: 1, growth: 1 };

export function isEdible(thing: Thing): thing is Edible {
  return 'points' in thing;
}
