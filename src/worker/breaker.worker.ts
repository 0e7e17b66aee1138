/** The worker that runs Breaker. */
import { breaker } from '@games/breaker/breaker';
import { serve } from './serve';

serve({ game: breaker });
