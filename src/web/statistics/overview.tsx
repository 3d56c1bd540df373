import type { JSX } from 'preact';
import { games } from '../../games/index.ts';
import { grouped } from '../../wording/names.ts';
import { pageOf } from '../session/links.ts';
import type { Session } from '../session/session.ts';
import { HistoryTrouble } from './history-trouble.tsx';
import { pastGames, summarise, winRate, type PastGame } from './summary.ts';
import { useHistory } from './use-history.ts';

function Cells({ past }: { past: readonly PastGame[] }): JSX.Element {
  const summary = summarise(past);
  const rate = winRate(summary);
  const dailies = new Set(
    past.flatMap(({ saved }) => (saved.win && saved.origin.daily ? saved.game + saved.origin.daily : [])),
  );
  return (
    <>
      <td>{grouped(summary.played)}</td>
      <td>{grouped(summary.won)}</td>
      <td>{rate === null ? '–' : `${rate}%`}</td>
      <td>{grouped(dailies.size)}</td>
    </>
  );
}

/** Every game's results, under all of its rule options together. */
export function Overview({ session }: { session: Session }): JSX.Element {
  const history = useHistory(undefined, session.scene.value);
  if (!history) return <p>Counting your games…</p>;
  if (!history.ok) return <HistoryTrouble history={history} />;
  const past = pastGames(history.value);
  return (
    <>
      <HistoryTrouble history={history} />
      <table class="overview">
        <caption class="visually-hidden">Your results in every game</caption>
        <thead>
          <tr>
            {['Game', 'Played', 'Won', 'Win rate', 'Dailies won'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {games.map((game) => (
            <tr key={game.id}>
              <th scope="row">
                <a href={pageOf(game)}>{game.title}</a>
              </th>
              <Cells past={past.filter(({ saved }) => saved.game === game.id)} />
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">All games</th>
            <Cells past={past} />
          </tr>
        </tfoot>
      </table>
    </>
  );
}
