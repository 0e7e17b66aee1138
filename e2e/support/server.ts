/** A static host for a built folder, on a free port of this machine. */
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const BUILD_FOLDER = fileURLToPath(new URL('../../dist', import.meta.url));

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a folder under a path that ends in a slash, and nothing outside that path. */
export function serveFolder(folder = BUILD_FOLDER, path = '/'): Promise<Site> {
  // Nothing is cached, so a test can change the folder or close the host.
  return serve(sirv(folder, { dev: true }), path);
}

/** Serves the build as a real host does, so that a reload takes its files from the browser's cache. */
export function serveCachedBuild(): Promise<Site> {
  return serve(sirv(BUILD_FOLDER, { maxAge: 3600, immutable: true }), '/');
}

async function serve(files: RequestListener, path: string): Promise<Site> {
  const listener: RequestListener = (request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  };
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
