import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { quoted } from '../../record/text.ts';
import { BAD_INPUT, Complaint, print } from '../output.ts';
import { respond } from '../server/respond.ts';
import { loadSite } from '../server/site.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
}

const SITE = new URL('../../site/', import.meta.url);
const EVERY_ADDRESS = ['0.0.0.0', '::'];

// A busy port is not swapped for a free one: a browser keeps its saved games by address, port included.
function listenFault({ code, message }: NodeJS.ErrnoException, { port, host }: ServeOptions): string {
  const advice = 'choose another with --port, or --port 0 for any free one';
  if (code === 'EADDRINUSE')
    return `port ${port} is already in use, perhaps by another demilune; stop that, or ${advice}`;
  if (code === 'EACCES') return `permission to use port ${port} is denied; ${advice}`;
  return `cannot listen on ${quoted(host)}; --host takes a name or an address of this computer (${message})`;
}

export async function run(options: ServeOptions): Promise<void> {
  const { port, host } = options;
  if (!existsSync(new URL('index.html', SITE))) {
    throw new Complaint('the site is not built; run "npm run build" first', BAD_INPUT);
  }
  const site = loadSite(fileURLToPath(SITE));
  const server = createServer((request, response) => respond(site, request, response));
  // Left to the system, localhost may mean IPv6 alone, which fewer clients try.
  server.listen(port, host === 'localhost' ? '127.0.0.1' : host);
  await once(server, 'listening').catch((error: Error) => {
    throw new Complaint(listenFault(error, options), BAD_INPUT);
  });
  const name = EVERY_ADDRESS.includes(host) ? 'localhost' : host;
  await print(`http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}/\n`);
  if (process.stderr.isTTY) process.stderr.write('Open that address in a browser to play. Ctrl-C stops the server.\n');
}
