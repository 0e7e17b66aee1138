/** The worker for Snake on a level's map. */
import { levelGame, levelPilotsFor } from '@games/snake/level/level-game';
import { serve } from './serve';

serve({ game: levelGame, pilotsFor: levelPilotsFor });
