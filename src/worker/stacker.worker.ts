/** The worker that runs Stacker. */
import { stacker } from '@games/stacker/stacker';
import { serve } from './serve';

serve({ game: stacker });
