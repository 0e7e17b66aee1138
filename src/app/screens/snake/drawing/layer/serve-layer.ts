/** Makes a worker paint the layer. Its one message to the page says that the layer shows. */
import { Animator } from './animator';
import type { Extras } from './layer-extras';
import type { LayerMessage } from './messages';

export function serveLayer(extras?: Extras): void {
  const animator = new Animator(
    { now: () => performance.now(), onNextFrame: (callback) => requestAnimationFrame(callback) },
    () => postMessage('painted'),
    extras,
  );
  addEventListener('message', ({ data }: MessageEvent<LayerMessage>) => animator.hear(data));
}
