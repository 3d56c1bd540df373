import type { JSX } from 'preact';
import type { Game } from '../../core/rules/game.ts';
import type { DialogProps } from '../feature/dialog-props.ts';
import { Dialog } from '../ui/dialog.tsx';
import { GameList } from './game-list.tsx';
import { HistoryTrouble } from './history-trouble.tsx';
import './statistics.css';
import { unfinishedGames } from './summary.ts';
import { usePastGames, type PastGames } from './use-past-games.tsx';

export function Unfinished({ game, past, actions }: { game: Game } & PastGames): JSX.Element {
  const list = unfinishedGames(past);
  if (list.length === 0) return <p>None yet. A game of {game.title} that you begin and then leave will wait here.</p>;
  return (
    <>
      <GameList title="Go on where you left off" list={list} game={game} actions={[actions.resume, actions.remove]} />
      <p class="aside">
        A game that you left for another counts as lost until you resume it. Remove one that you dealt by accident.
      </p>
    </>
  );
}

export function UnfinishedDialog(props: DialogProps): JSX.Element {
  const { game } = props.session;
  const games = usePastGames(props);
  return (
    <Dialog title="Unfinished games" onClose={props.onClose}>
      <div class="statistics" aria-busy={games.history === null}>
        <HistoryTrouble history={games.history} game={game.id} />
        {games.history === null && <p>Looking for your games…</p>}
        {games.history?.ok && <Unfinished game={game} {...games} />}
        {games.outcome}
      </div>
    </Dialog>
  );
}
