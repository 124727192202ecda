import { getMimeType } from 'hono/utils/mime';
import { localServer } from '../build/local-server.ts';

/**
 * A host that knows nothing of games, and answers 403 for a missing file as itch.io does. With `marksGzip` it also
 * labels whatever is gzipped already, so that the browser unpacks it. It sends no other header than `headers`.
 */
export function staticHost(files, { marksGzip = false, headers = {} } = {}) {
  return localServer(({ url }, response) => {
    const path = url.slice(1).replace(/(^|\/)$/, '$1index.html');
    const file = files[path];
    if (!file) return response.writeHead(403).end();
    if (marksGzip && file[0] === 0x1f && file[1] === 0x8b) response.setHeader('Content-Encoding', 'gzip');
    response.writeHead(200, { ...headers, 'Content-Type': getMimeType(path) ?? 'application/octet-stream' }).end(file);
  });
}

export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));
