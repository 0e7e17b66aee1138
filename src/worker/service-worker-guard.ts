/**
 * Runs ahead of Angular's service worker, which fails every request once it cannot write its state,
 * and keeps a half-filled cache for ever. The build joins the two, so this is a script, not a module.
 */
const serviceWorker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = serviceWorker.registration;

/** Angular's prefix, which keeps apart the copies of the app that share an origin. */
const CACHE_PREFIX = `ngsw:${new URL(scope).pathname}:`;
/** What Angular answers when it has tried the network in vain. */
const GATEWAY_TIMEOUT = 504;

let hasGivenWay = false;

/** Angular's answer, else the network's, else whatever is stored. */
async function answer(
  request: Request,
  first: Response | PromiseLike<Response>,
): Promise<Response> {
  const response = await Promise.resolve(first)
    .catch(() => fetch(request))
    .catch(() => undefined);
  if (response && response.status !== GATEWAY_TIMEOUT) return response;
  const file = request.mode === 'navigate' ? `${scope}index.html` : request;
  return (await caches.match(file).catch(() => undefined)) ?? response ?? Response.error();
}

/** Leaves the site's room to the player's runs, unless the copy is now the only way to the game. */
async function giveWay(): Promise<void> {
  for (const page of await serviceWorker.clients.matchAll()) page.postMessage('siteFull');
  const { ok: isHostUp } = await fetch(`${scope}ngsw.json`, { cache: 'no-store' });
  if (!isHostUp || hasGivenWay) return;
  hasGivenWay = true;
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.allSettled(names.map(removeCache));
  await serviceWorker.registration.unregister();
}

/** A deleted cache keeps its room for as long as Angular holds it open, so it is emptied first. */
async function removeCache(name: string): Promise<void> {
  const cache = await caches.open(name);
  await Promise.all((await cache.keys()).map((request) => cache.delete(request)));
  await caches.delete(name);
}

// Listeners run in the order added, so this one sees each request before Angular's.
serviceWorker.addEventListener('fetch', (event) => {
  // A request that no listener answers goes straight to the network.
  if (hasGivenWay) event.stopImmediatePropagation();
  const respondWith = event.respondWith.bind(event);
  event.respondWith = (first) => respondWith(answer(event.request, first));
});

// Angular has no hook for a failed write.
// eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its cache.
const { put } = Cache.prototype;
Cache.prototype.put = async function (request, response): Promise<void> {
  if (hasGivenWay) throw new Error('The offline copy has been removed');
  try {
    await put.call(this, request, response);
  } catch (error) {
    // If the host is out of reach, the next failed write tries again.
    if (error instanceof Error && error.name === 'QuotaExceededError') giveWay().catch(() => false);
    throw error;
  }
};
