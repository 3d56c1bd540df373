import type { JSX } from 'preact';
import type { Game } from '../../../core/rules/game.ts';
import { games } from '../../../games/index.ts';
import { Page, type Build } from '../page.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Footer } from '../footer.tsx';
import { guideOf } from '../guide/guides.ts';
import type { Listed } from './agenda.ts';
import './home.css';
import { Masthead } from './masthead.tsx';
import { Miniature } from './miniature.tsx';
import './today.css';

const leading = games.slice(0, 2);
const following = games.slice(leading.length);
const listed: readonly Listed[] = games.map(({ id, title, options, generated: { puzzles } }) => ({
  id,
  title,
  options,
  puzzles,
}));

const promises: readonly { icon: IconName; title: string; text: string }[] = [
  {
    icon: 'coach',
    title: 'Can I still win?',
    text: 'Ask the Coach at any point. It can show a winning move, or take you back to where the game could still be won.',
  },
  {
    icon: 'daily',
    title: 'A Daily you can win',
    text: 'Each game has a deal of the day, the same for everyone: easy on Monday, hard by Sunday, and always winnable.',
  },
  {
    icon: 'check',
    title: 'Yours, even offline',
    text: 'Every move is saved on your device and goes nowhere else. After one visit, all the games work with no connection.',
  },
];

function GameTile({ game }: { game: Game }): JSX.Element {
  return (
    <li class="game-tile paper">
      <Miniature game={game} />
      <div class="game-tile-text">
        <h3>
          <a href={`./${game.id}/`}>{game.title}</a>
        </h3>
        <p>{guideOf(game).summary}</p>
        {leading.includes(game) && (
          <span class="button primary" aria-hidden="true">
            Play
          </span>
        )}
      </div>
      <span class="in-progress" data-in-progress={game.id} hidden>
        In progress
      </span>
    </li>
  );
}

function GameList({ list, kind }: { list: readonly Game[]; kind: string }): JSX.Element {
  return (
    <ul class={`game-tiles ${kind}`}>
      {list.map((game) => (
        <GameTile key={game.id} game={game} />
      ))}
    </ul>
  );
}

export function HomePage({ build }: { build: Build }): JSX.Element {
  const offer = `${leading.map((game) => game.title).join(', ')} and ${following.length} more solitaires`;
  return (
    <Page
      build={build}
      path=""
      title={`Demilune: ${offer}, free`}
      description={`Play ${offer} with large, clear cards and a coach that says whether you can still win. Free and offline, with no signup or adverts.`}
      entry="/src/web/pages/home/main.ts"
      without="/pages/guide/"
    >
      <div class="home">
        <Masthead />
        <main>
          <div id="today" data-games={JSON.stringify(listed)} />
          <h2 class="visually-hidden">Start here</h2>
          <GameList list={leading} kind="leading" />
          <h2>More games</h2>
          <GameList list={following} kind="following" />
          <h2>At every table</h2>
          <ul class="promises">
            {promises.map(({ icon, title, text }) => (
              <li key={title}>
                <Icon name={icon} />
                <h3>{title}</h3>
                <p>{text}</p>
              </li>
            ))}
          </ul>
        </main>
      </div>
      <Footer />
    </Page>
  );
}
