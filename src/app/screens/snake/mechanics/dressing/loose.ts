/** Tells the cells of the foods that can move. */
import { Cell, kindOf } from '@games/snake/core/cell';
import { BONUS } from '@games/snake/mechanics/bonus';
import { KEY } from '@games/snake/mechanics/locks';
import { PICK_UP } from '@games/snake/mechanics/powers/things';

const LOOSE_KINDS = [Cell.Food, BONUS.cell, KEY.cell, PICK_UP.cell];

/** The words of `data-look` that every such food has. */
export const LOOSE = 'dressed loose';

export function isLoose(value: number): boolean {
  return LOOSE_KINDS.includes(kindOf(value));
}
