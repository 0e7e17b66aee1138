/** The worker for grid Snake with no mechanic and no computer player, which is all that Classic needs. */
import { createSnakeGame } from '@games/snake/create-game';
import { VERSION_2 } from '@games/snake/version-2';
import { serve } from './serve';

serve({ game: createSnakeGame(VERSION_2) });
