/** The rules of a level: Snake's own, with the board laid out from a map and judged by a goal. */
import { MIXABLE_MECHANICS } from '../../mechanics/all-mechanics';
import { turnBased } from '../../mechanics/turn-based/turn-based';
import type { Rulebook } from '../../rulebook';
import { VERSION_2 } from '../../version-2';
import { aim, judgeLevel } from './aim';
import { paintBoard } from './paint-board';
import { placeOnStarts } from './place-snakes';
import { PLACED_FORMS } from './placed-mechanics';
import { stockFromMap } from './stock';

const mechanics = MIXABLE_MECHANICS.map((mechanic) => PLACED_FORMS.get(mechanic) ?? mechanic);

export const LEVEL_RULEBOOK: Rulebook = {
  version: 1,
  stages: {
    ...VERSION_2.stages,
    clearBoard: paintBoard,
    placeSnakes: placeOnStarts,
    stock: stockFromMap,
    judge: judgeLevel,
  },
  amend: VERSION_2.amend,
  // Turn-based play wraps the whole step, so it stays the last.
  mechanics: mechanics.toSpliced(mechanics.indexOf(turnBased), 0, aim),
};
