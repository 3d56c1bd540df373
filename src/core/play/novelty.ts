import type { Board } from '../model/board.ts';
import { shortestFirst, type Frontier } from './frontier.ts';

/** Above every card, so that gaps can be numbered from here. */
const FIRST_GAP = 1024;

/**
 * First come the lines that expose a card or open a gap for the first time, then those that first expose two together
 * (width-based search). Shuffles that uncover nothing come last, so a way is found far sooner, though not the shortest.
 */
export function novelFirst(board: Board): Frontier {
  const [ones, pairs, rest] = [shortestFirst(), shortestFirst(), shortestFirst()];
  const metAlone = new Set<number>();
  const metTogether = new Set<number>();
  return {
    add(line) {
      const [alone, together] = [metAlone.size, metTogether.size];
      let gap = FIRST_GAP;
      const tops = board.variant.tableauPiles.map((pile) => (board.sizes[pile] > 0 ? board.exposed(pile) : gap++));
      for (const top of tops) {
        metAlone.add(top);
        for (const other of tops) if (top < other) metTogether.add((top << 16) | other);
      }
      (metAlone.size > alone ? ones : metTogether.size > together ? pairs : rest).add(line);
    },
    take: () => ones.take() ?? pairs.take() ?? rest.take(),
  };
}
