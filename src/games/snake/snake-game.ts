/** Snake on a grid, with every mechanic. */
import { createSnakeGame } from './create-game';
import { FULL_RULEBOOK } from './full-rulebook';

export const snakeGame = createSnakeGame(FULL_RULEBOOK);
