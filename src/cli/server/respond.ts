import type { IncomingMessage, ServerResponse } from 'node:http';
import { SiteFile, type Encoding, type Site } from './site.ts';

/** These names carry a hash of their content. Everything else is checked on each use, so that a new version arrives. */
const HASHED = '/assets/';
const PLAIN_NOT_FOUND = new SiteFile('404.txt', Buffer.from('There is no such page.\n'));

function encodingFor({ headers }: IncomingMessage): Encoding | undefined {
  const accepted = String(headers['accept-encoding'])
    .toLowerCase()
    .split(',')
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(';')[0].trim());
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding));
}

function send(request: IncomingMessage, response: ServerResponse, status: number, file: SiteFile): void {
  const encoding = file.isText ? encodingFor(request) : undefined;
  const body = encoding ? file.compressed(encoding) : file.body;
  if (encoding) response.setHeader('Content-Encoding', encoding);
  response.writeHead(status, { 'Content-Type': file.type, 'Content-Length': body.length }).end(body);
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return '';
  }
}

/** A page's links are relative, so it works only at its own address, with the closing slash. */
function folderMeant(site: Site, path: string): string | undefined {
  const folder = path.endsWith('/') ? path : `${path}/`;
  return [folder, folder.toLowerCase()].find((candidate) => site.has(`${candidate}index.html`));
}

export function respond(site: Site, request: IncomingMessage, response: ServerResponse): void {
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Cache-Control', 'no-cache');
  response.setHeader('Vary', 'Accept-Encoding');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  const address = request.url ?? '/';
  const [encodedPath] = address.split('?');
  const path = decoded(encodedPath);
  const file = site.get(path.endsWith('/') ? `${path}index.html` : path);
  if (file) {
    if (path.startsWith(HASHED)) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    response.setHeader('ETag', file.tag);
    if (request.headers['if-none-match']?.includes(file.tag)) response.writeHead(304).end();
    else send(request, response, 200, file);
    return;
  }
  const folder = path === '' ? undefined : folderMeant(site, path);
  if (folder) response.writeHead(301, { Location: encodeURI(folder) + address.slice(encodedPath.length) }).end();
  else send(request, response, 404, site.get('/404.html') ?? PLAIN_NOT_FOUND);
}
