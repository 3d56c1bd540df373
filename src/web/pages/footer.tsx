import type { JSX } from 'preact';
import type { Game } from '../../core/rules/game.ts';
import { games } from '../../games/index.ts';
import { Mark } from '../art/mark.tsx';
import { Icon } from '../ui/icon.tsx';
import './footer.css';

/** `game` is the page's own; the home page has none, and so no game to report on. */
export function Footer({ game }: { game?: Game }): JSX.Element {
  const root = game ? '../' : './';
  return (
    <footer id="footer" class="site-footer">
      <a class="site-name" href={root}>
        <Mark />
        Demilune
      </a>
      <nav aria-label="All games">
        {games.map((other) => (
          <a key={other.id} href={`${root}${other.id}/`} aria-current={other === game ? 'page' : undefined}>
            {other.title}
          </a>
        ))}
      </nav>
      {game && (
        <button type="button" class="button" data-open="report">
          <Icon name="report" />
          Report a problem or idea
        </button>
      )}
      <p>
        Version {__VERSION__}. Free software under the MIT licence. Court cards by Adrian Kennard (CC0). Ranks drawn
        from Atkinson Hyperlegible Next (SIL Open Font License). <a href={`${root}licences.txt`}>All licences</a>.
      </p>
    </footer>
  );
}
