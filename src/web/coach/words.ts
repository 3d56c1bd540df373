import type { Step } from '../../core/play/attempt.ts';
import { Board } from '../../core/model/board.ts';
import { isFaceDown } from '../../core/model/card.ts';
import { DRAW, ROTATE, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { counted, pileName } from '../../wording/names.ts';
import type { Review } from '../../coach/review.ts';
import { heldName } from '../table/narration.ts';

/** "move the 7 of Hearts from pile 3 to pile 5". */
export function wordAdvice(position: Position, move: Move): string {
  const { variant, piles } = position;
  if (move === ROTATE) return 'rotate the piles';
  if (move === DRAW) return piles[variant.stock].length > 0 ? 'draw from the stock' : 'turn the waste over';
  const held = heldName(new Board(position), sourceOf(move), countOf(move));
  return `move the ${held} from ${pileName(variant, sourceOf(move))} to ${pileName(variant, destinationOf(move))}`;
}

/** "7 of Hearts to pile 5", "a rotation". */
export function wordPlayed(position: Position, [move, ...others]: Step): string {
  const more = others.length > 0 ? `, and ${counted(others.length, 'more move')}` : '';
  if (!isCardMove(move)) return `${move === DRAW ? 'a draw' : 'a rotation'}${more}`;
  const held = heldName(new Board(position), sourceOf(move), countOf(move));
  return `${held} to ${pileName(position.variant, destinationOf(move))}${more}`;
}

export function hiddenNote({ piles }: Position): string | undefined {
  return piles.some((pile) => pile.some(isFaceDown)) ? 'I looked at the hidden cards.' : undefined;
}

export function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** What the review has found, in a few words and in full. It claims a loss only where one is proved. */
export function wordTurningPoint(review: Review): { headline: string; text: string } {
  const { lastWinnable, settled, steps } = review;
  if (lastWinnable < 0) {
    return settled
      ? { headline: 'Lost from the start', text: 'This game could not be won from its start, whatever you played.' }
      : { headline: 'No win found', text: 'I found no win for this game, though there may be one.' };
  }
  const { position, moves, board } = review.at(lastWinnable);
  if (lastWinnable === steps.length) {
    return board.won
      ? { headline: 'Winnable all the way', text: 'Every move kept the game winnable, and you won it.' }
      : { headline: 'Still winnable', text: 'No move has lost this game: it can still be won.' };
  }
  const number = moves.length + 1;
  const played = wordPlayed(position, steps[lastWinnable]);
  return settled
    ? { headline: `Move ${number} lost the game`, text: `Move ${number} (${played}) is proved to have lost the game.` }
    : {
        headline: `Move ${number} is in doubt`,
        text: `No win was found after move ${number} (${played}), but it is not proved to lose.`,
      };
}
