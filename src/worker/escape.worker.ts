/** The worker that runs Escape. */
import { escape } from '@games/escape/escape';
import { serve } from './serve';

serve({ game: escape });
