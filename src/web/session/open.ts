import { effect } from '@preact/signals';
import type { Game } from '../../core/rules/game.ts';
import { NOT_LOADED, TROUBLE_TEXT, type Trouble } from '../storage/format.ts';
import { Keeper } from '../storage/keeper.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { nextVariant, setAsideDamagedSettings, settingsTrouble } from '../storage/settings.ts';
import { shuffledAttempt } from './deals.ts';
import { pageOf } from './links.ts';
import { LiveSession, type Opening } from './live-session.ts';
import { Notices } from './notices.ts';
import type { Linked, Session } from './session.ts';
import { restore, snapshot } from './snapshot.ts';

/** Opens what the address names, or else the saved game, or else a new deal. */
export async function openSession(game: Game): Promise<Session> {
  const notices = new Notices();
  const tell = (trouble: Trouble | null): void => void (notices.trouble.value = trouble && TROUBLE_TEXT[trouble]);
  effect(() => {
    if (settingsTrouble.value) tell(settingsTrouble.value);
  });
  setAsideDamagedSettings();

  const keeper = new Keeper(game.id, tell);
  const [saved, link] = await Promise.all([resume(game, keeper, notices), readLink(game, notices)]);
  const session = new LiveSession(keeper, notices, saved ?? dealt(link ?? shuffled(game)));
  if (link) follow(saved && session, link);

  addEventListener('hashchange', () => void readLink(game, notices).then((later) => later && follow(session, later)));
  document.addEventListener('visibilitychange', () => session.setVisible(document.visibilityState !== 'hidden'));
  // Safari may unload a page without first saying that it is hidden.
  addEventListener('pagehide', () => session.setVisible(false));
  addEventListener('pageshow', ({ persisted }) => persisted && session.setVisible(true));
  askToPersist(session);
  // So that Daily deals at once, without its catalogue holding up the first cards.
  setTimeout(() => void import('../../games/daily.ts').catch(() => undefined), 300);
  return session;
}

function shuffled(game: Game): Linked {
  return { attempt: shuffledAttempt(nextVariant(game)) };
}

function dealt({ attempt, origin = {} }: Linked): Opening {
  return { attempt, current: snapshot(attempt, origin), replaced: null, kind: 'dealt' };
}

async function resume(game: Game, keeper: Keeper, notices: Notices): Promise<Opening | null> {
  const table = await keeper.load();
  if (!table) return null;
  const dealAfter = (replaced: SavedGame | null): Opening => ({ ...dealt(shuffled(game)), replaced });
  try {
    const attempt = await restore(game, table.current);
    if (attempt) return { ...table, attempt, kind: 'resumed' };
    keeper.setAside(table);
    return dealAfter(table.replaced);
  } catch {
    // The game is sound but its reader did not load, so the next deal must keep it as the one to bring back.
    notices.trouble.value = NOT_LOADED;
    return dealAfter(table.current);
  }
}

/** Null where the address names nothing to play here. */
async function readLink(game: Game, notices: Notices): Promise<Linked | null> {
  if (!location.search && !/^#record\b/i.test(location.hash)) return null;
  try {
    const { readAddress, refusalText } = await import('./address.ts');
    const read = await readAddress(game, new URL(location.href));
    notices.link.value = read.ok ? null : refusalText('This link', read.error);
    if (!read.ok || !read.value) {
      forgetLink();
      return null;
    }
    const named = read.value.attempt.variant.game;
    if (named.id === game.id) return read.value;
    location.replace(pageOf(named) + location.hash);
    // This page is leaving, and must not deal in the meantime.
    return await new Promise(() => undefined);
  } catch {
    notices.link.value = NOT_LOADED;
    return null;
  }
}

/** The address changes only once the game is saved, so a reload at any instant finds one or the other. */
function follow(session: Session | null, { attempt, origin }: Linked): void {
  session?.begin(attempt, origin);
  forgetLink();
}

function forgetLink(): void {
  history.replaceState(null, '', /^#record\b/i.test(location.hash) ? './' : `./${location.hash}`);
}

/** Firefox puts the question to the player, so it waits until there is a game worth keeping. */
function askToPersist(session: Session): void {
  const stop = effect(() => {
    if (session.scene.value.happening.kind !== 'played') return;
    navigator.storage?.persist?.().catch(() => undefined);
    stop();
  });
}
