/** The worker that runs Glide. */
import { glide } from '@games/glide/glide';
import { serve } from './serve';

serve({ game: glide });
