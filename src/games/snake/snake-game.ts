/** Snake on a grid, with every mechanic. */
import { createSnakeGame } from './create-game';
import { MECHANICS } from './mechanics/all-mechanics';
import { VERSION_1 } from './version-1';

export const snakeGame = createSnakeGame({ ...VERSION_1, mechanics: MECHANICS });
