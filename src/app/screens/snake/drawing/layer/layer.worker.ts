/** The worker that paints the layer of a game without mechanics. */
import { serveLayer } from './serve-layer';

serveLayer();
