import type { Attempt } from '../attempt.ts';
import { DRAW, ROTATE, countOf, destinationOf, sourceOf, type Move } from '../move.ts';
import { wayForward } from '../progress.ts';
import { cardName, pileName } from '../words.ts';

export interface Hint {
  /** Null when the game is won or stuck, or when no progress was found. */
  readonly move: Move | null;
  readonly text: string;
}

function describe({ board, variant }: Attempt, move: Move): string {
  if (move === DRAW) return 'Draw from the stock';
  if (move === ROTATE) return 'Rotate the piles';
  const from = sourceOf(move);
  const card = cardName(board.cardAt(from, board.sizes[from] - countOf(move)));
  return `Move the ${card} from ${pileName(variant, from)} to ${pileName(variant, destinationOf(move))}`;
}

export function hint(attempt: Attempt): Hint {
  if (attempt.board.won) return { move: null, text: 'The game is won.' };
  const way = wayForward(attempt.position, attempt.bestHome, attempt.visited);
  if (typeof way !== 'string') return { move: way[0], text: `${describe(attempt, way[0])}: it leads to progress.` };
  const stuck = attempt.state === 'stuck';
  return { move: null, text: stuck ? 'The game is stuck: no moves make progress.' : 'Hint found no progress.' };
}
