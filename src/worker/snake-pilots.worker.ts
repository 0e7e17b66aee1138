/** The worker for grid Snake with computer players, which a game without them need not load. */
import { pilotsFor } from '@games/snake/opponents/pilots';
import { snakeGame } from '@games/snake/snake-game';
import { serve } from './serve';

serve({ game: snakeGame, pilotsFor });
