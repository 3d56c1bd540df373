import type { Board } from '../../core/model/board.ts';
import { faceOf, type Card } from '../../core/model/card.ts';
import { isCardMove, isPair, sourceOf, type Move } from '../../core/model/move.ts';
import { spendingMove } from '../../core/play/line.ts';
import { askAfter, followerOut, goesHome, lifted, movesHome } from '../../core/play/questions.ts';
import { apply } from '../../core/rules/apply.ts';
import { hasBuilding } from '../../core/rules/facts.ts';
import { isTableau } from '../../core/rules/variant.ts';
import type { Warning } from './facts.ts';
import { placingOf } from './placings.ts';

/** The first thing that the moves do about the card: build on it, send its twin home, or send it home itself. */
function useOf(board: Board, card: Card, moves: readonly Move[]): Warning | 'goes-home' | null {
  return askAfter(board, [], () => {
    for (const move of moves) {
      if (isCardMove(move)) {
        const { card: other, onto } = placingOf(board, move);
        if (onto === card && isPair(move)) return 'goes-home';
        if (onto === card) return { kind: 'base-in-plan', card, other };
        if (goesHome(board, move) && other === card) return 'goes-home';
        if (goesHome(board, move) && faceOf(other) === faceOf(card)) {
          const robbed = askAfter(board, [move], () => movesHome(board).every((home) => lifted(board, home) !== card));
          if (robbed) return { kind: 'twin-first', card, other };
        }
      }
      apply(board, move);
    }
    return null;
  });
}

/** What the rules give as a cause for keeping a card that the plan makes no use of. */
function causeToKeep(board: Board, home: Move): Warning | null {
  const { variant, sizes } = board;
  const card = lifted(board, home);
  const from = sourceOf(home);
  if (!isTableau(variant, from)) return null;
  if (sizes[from] === 1 && variant.refillFrom.some((source) => sizes[source] > 0))
    return { kind: 'early-refill', card };
  if (sizes[from] === 1 && variant.rules.tableau.gap === 'nothing') return { kind: 'dead-gap', card };
  const other = followerOut(board, card);
  return other === undefined ? null : { kind: 'base-later', card, other };
}

/**
 * A card that could go to a foundation, and that Hint means to keep: its plan has a use for the card, or passes the
 * move up before a draw or rotation, or the position scores worse for it. A move that is only put off gets no warning.
 */
export function warningFor(board: Board, moves: readonly Move[], dislikes: (move: Move) => boolean): Warning | null {
  if (!hasBuilding(board.variant)) return null;
  const endsInSpending = moves.at(-1) === spendingMove(board);
  for (const home of movesHome(board)) {
    const card = lifted(board, home);
    if (isCardMove(moves[0]) && lifted(board, moves[0]) === card) continue;
    const use = useOf(board, card, moves);
    if (use === 'goes-home') continue;
    const passedUp = endsInSpending || dislikes(home);
    const warning = use ?? (passedUp && !goesHome(board, moves[0]) ? causeToKeep(board, home) : null);
    if (warning) return warning;
  }
  return null;
}
