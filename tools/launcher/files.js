/** Answers requests from a folder that a build or an upgrade may replace at any moment. */
import sirv from 'sirv';

/** @type {(folder: string) => import('node:http').RequestListener} */
export function filesOf(folder) {
  // Without `dev`, sirv lists the folder only once.
  const send = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // A file can still go between being found and being read, which must end only that request.
    const abandon = () => response.destroy();
    response.on('pipe', (file) => file.on('error', abandon));
    try {
      send(request, response);
    } catch {
      abandon();
    }
  };
}
