/** The worker that paints the layer. Its one message to the page says that the layer shows. */
import { Animator } from './animator';
import type { LayerMessage } from './messages';

const animator = new Animator(
  { now: () => performance.now(), onNextFrame: (callback) => requestAnimationFrame(callback) },
  () => postMessage('painted'),
);

addEventListener('message', ({ data }: MessageEvent<LayerMessage>) => animator.hear(data));
