/**
 * Finds out whether the site's quota has room, by asking for it. `navigator.storage.estimate()` will
 * not do: Chrome always reports 10 GiB free, so that the figure cannot identify a device.
 */

/** A bound for the app's files with one language, which a test keeps true. */
export const OFFLINE_COPY_BYTES = 3_500_000;
/** Several hundred runs of ordinary length. */
export const RUNS_BYTES = 500_000;

const PROBE = 'snake-arcade-room-probe';

/** Whether the quota refuses this many more bytes. A refused write takes up no room. */
export async function lacksRoomFor(bytes: number): Promise<boolean> {
  try {
    const cache = await caches.open(PROBE);
    // Deleting the cache instead would free its room only when the browser collects it.
    await cache.put(PROBE, new Response(new Uint8Array(bytes))).finally(() => cache.delete(PROBE));
    return false;
  } catch (error) {
    return error instanceof Error && error.name === 'QuotaExceededError';
  }
}
