import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { scratchFolder } from '../../testing/command.ts';
import { respond } from './respond.ts';
import { loadSite } from './site.ts';

const { folder, save } = scratchFolder();
for (const name of ['site/assets', 'site/spider', 'private']) mkdirSync(join(folder, name), { recursive: true });
for (const name of ['index.html', '404.html', 'sw.js', 'icon.png', 'spider/index.html', 'assets/a1.js', '.hidden']) {
  save(`site/${name}`, `this is ${name}`);
}
save('private/notes.txt', 'not for visitors');
symlinkSync(join(folder, 'private'), join(folder, 'site', 'linked'), 'junction');

const site = loadSite(join(folder, 'site'));
const server = createServer((...exchange) => respond(site, ...exchange)).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => server.close());

/** Unlike fetch, this sends the path as it is written. */
async function get(path, headers = {}, method = 'GET') {
  const sent = request({ host: '127.0.0.1', port: server.address().port, path, headers, method, agent: false }).end();
  const [response] = await once(sent, 'response');
  const body = await buffer(response);
  return { status: response.statusCode, ...response.headers, body, text: body.toString() };
}

it('serves a page whatever its query', async () => {
  expect(await get('/spider/?deal=1&suits=2')).toMatchObject({
    status: 200,
    'content-type': 'text/html; charset=utf-8',
    text: 'this is spider/index.html',
  });
});

it.each(['/spider', '/Spider/'])('sends %s to the page, and keeps the query', async (path) => {
  expect(await get(`${path}?deal=1`)).toMatchObject({ status: 301, location: '/spider/?deal=1' });
});

it.each([
  '/nothing',
  '/assets/',
  '/assets/gone.js',
  '/.hidden',
  '/linked/notes.txt',
  '/../private/notes.txt',
  '/%2e%2e/private/notes.txt',
  '/..%5cprivate%5cnotes.txt',
  '//spider',
  '/%',
  '/%00',
])('answers %s with the 404 page', async (path) => {
  expect(await get(path)).toMatchObject({ status: 404, text: 'this is 404.html', 'cache-control': 'no-cache' });
});

it('compresses text as the browser allows', async () => {
  const offering = (encodings, path = '/sw.js') => get(path, { 'accept-encoding': encodings });
  expect(String(brotliDecompressSync((await offering('gzip, br')).body))).toBe('this is sw.js');
  expect(String(gunzipSync((await offering('br;q=0, gzip;q=0.5')).body))).toBe('this is sw.js');
  expect(await offering('identity')).toMatchObject({ text: 'this is sw.js', vary: 'Accept-Encoding' });
  expect(await offering('gzip', '/icon.png')).toMatchObject({ text: 'this is icon.png', 'content-type': 'image/png' });
});

it('lets hashed files be kept for good, and has the others checked', async () => {
  expect((await get('/assets/a1.js'))['cache-control']).toContain('immutable');
  const { etag, 'cache-control': caching } = await get('/sw.js');
  expect(caching).toBe('no-cache');
  expect(await get('/sw.js', { 'if-none-match': etag })).toMatchObject({ status: 304, text: '' });
  expect(await get('/', { 'if-none-match': etag })).toMatchObject({ status: 200 });
});

it('answers HEAD without a body, and refuses to be written to', async () => {
  expect(await get('/', {}, 'HEAD')).toMatchObject({ status: 200, text: '', 'content-length': '18' });
  expect(await get('/', {}, 'PUT')).toMatchObject({ status: 405, allow: 'GET, HEAD' });
});
