import type { Attempt } from '../../core/play/attempt.ts';
import { LiveSession, type SessionStore } from './live-session.ts';
import { Notices } from './notices.ts';
import type { Origin, Session } from './session.ts';
import { snapshot } from './snapshot.ts';

const NO_STORE: SessionStore = {
  save: () => undefined,
  setAside: () => undefined,
  accept: () => false,
  flush: () => Promise.resolve(true),
  log: () => Promise.resolve([]),
};

/** A session that stores and counts nothing. Its clock never runs, so it can simply be dropped. */
export function memorySession(attempt: Attempt, origin: Origin = {}): Session {
  const current = snapshot(attempt, origin);
  const session = new LiveSession(NO_STORE, new Notices(), { attempt, current, replaced: null, kind: 'dealt' });
  session.holdClock();
  return session;
}
