/** The worker for grid Snake with every mechanic and the computer players. */
import { pilotsFor } from '@games/snake/pilots';
import { snakeGame } from '@games/snake/snake-game';
import { serve } from './serve';

serve({ game: snakeGame, pilotsFor });
