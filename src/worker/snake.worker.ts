/** The worker for grid Snake with no mechanic and no computer player, which is all that Classic needs. */
import { createSnakeGame } from '@games/snake/create-game';
import { VERSION_1 } from '@games/snake/version-1';
import { serve } from './serve';

serve({ game: createSnakeGame(VERSION_1) });
