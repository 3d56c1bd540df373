import { findGame } from '../../record/fields.ts';
import { failure, success, type Result } from '../../core/result.ts';
import { games } from '../../games/index.ts';
import { readAddress } from '../session/address.ts';
import type { Linked } from '../session/session.ts';
import { readAnyRecord } from '../session/any-record.ts';

/** Reads a record, or a link from any copy of the site. The link is only read, never visited. */
export async function readPasted(text: string): Promise<Result<Linked>> {
  const address = addressIn(text.trim());
  if (!address) {
    const attempt = readAnyRecord(text);
    return attempt.ok ? success({ attempt: attempt.value }) : attempt;
  }
  const folders = address.pathname.split('/').filter((part) => part !== '' && part !== 'index.html');
  const game = findGame(folders.at(-1) ?? '', games);
  if (!game.ok) return game;
  const linked = await readAddress(game.value, address);
  if (!linked.ok) return linked;
  return linked.value ? success(linked.value) : failure('the link names no deal or position');
}

function addressIn(text: string): URL | null {
  try {
    return /^https?:\/\/\S+$/i.test(text) ? new URL(text) : null;
  } catch {
    return null;
  }
}
