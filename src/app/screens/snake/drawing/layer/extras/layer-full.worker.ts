/** The worker that paints the layer of a game with mechanics. */
import { ALL_EXTRAS } from './all-extras';
import { serveLayer } from '../serve-layer';

serveLayer(ALL_EXTRAS);
