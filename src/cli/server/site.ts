import { lookup } from 'mrmime';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

/** Brotli's best takes over ten times as long, which the first visitor would wait for. */
const BROTLI_QUALITY = 9;

const COMPRESSORS = {
  br: (body: Buffer): Buffer =>
    brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } }),
  gzip: (body: Buffer): Buffer => gzipSync(body, { level: constants.Z_BEST_COMPRESSION }),
};

export type Encoding = keyof typeof COMPRESSORS;

export class SiteFile {
  readonly body: Buffer;
  readonly type: string;
  readonly isText: boolean;
  readonly tag: string;
  private readonly smaller: Partial<Record<Encoding, Buffer>> = {};

  constructor(name: string, body: Buffer) {
    const type = lookup(name) ?? 'application/octet-stream';
    this.body = body;
    this.type = type.startsWith('text/') ? `${type}; charset=utf-8` : type;
    this.isText = /^text\/|json$|xml$/.test(type);
    // By content, because npm gives every file of every version the same date.
    this.tag = `W/"${createHash('sha256').update(body).digest('base64url').slice(0, 22)}"`;
  }

  compressed(encoding: Encoding): Buffer {
    return (this.smaller[encoding] ??= COMPRESSORS[encoding](this.body));
  }
}

/** By the path of its address, such as `/assets/main.js`. */
export type Site = ReadonlyMap<string, SiteFile>;

function filesUnder(folder: string, path: string): [string, SiteFile][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, SiteFile][] => {
    const place = join(folder, entry.name);
    if (entry.name.startsWith('.')) return [];
    if (entry.isDirectory()) return filesUnder(place, `${path}${entry.name}/`);
    return entry.isFile() ? [[path + entry.name, new SiteFile(entry.name, readFileSync(place))]] : [];
  });
}

/**
 * The whole site is read once. No request reaches the disk, so none can name a file outside the site,
 * and a new build does not disturb a server that is running.
 */
export function loadSite(folder: string): Site {
  return new Map(filesUnder(folder, '/'));
}
