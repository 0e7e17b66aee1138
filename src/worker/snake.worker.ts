/** The worker for every grid mode of Snake. */
import { snakeGame } from '@games/snake/snake-game';
import { serve } from './serve';

serve({ game: snakeGame });
