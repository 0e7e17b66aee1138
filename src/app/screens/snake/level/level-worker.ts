export function createLevelWorker(): Worker {
  return new Worker(new URL('../../../../worker/snake-level.worker', import.meta.url), {
    type: 'module',
  });
}
