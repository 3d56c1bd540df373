import { DRAW, ROTATE, makeMove, type Move } from '../core/model/move.ts';
import { failure, success, type Result } from '../core/result.ts';
import { NO_PILE, pileNamed, type Variant } from '../core/rules/variant.ts';
import { quoted } from './text.ts';

const CARD_MOVE = /^([swr]|[tfc]\d{1,3})(?:->?|→)([swr]|[tfc]\d{1,3})(?:[x×]([1-9]\d{0,2}))?$/;

/** Whether the word is a move in some game. */
export function looksLikeMove(text: string): boolean {
  const word = text.toLowerCase();
  return word === 'draw' || word === 'rotate' || CARD_MOVE.test(word);
}

/** Reads one move. Whether it is legal is for the rules to say. */
export function parseMove(variant: Variant, text: string): Result<Move> {
  const word = text.toLowerCase();
  if (word === 'draw') return success(DRAW);
  if (word === 'rotate') return success(ROTATE);
  const match = CARD_MOVE.exec(word);
  if (!match) return failure(`${quoted(text)} is not a move; moves look like t3-f2, t1-t4x3, draw or rotate`);
  const [, source, destination, count = '1'] = match;
  const from = pileNamed(variant, source);
  const to = pileNamed(variant, destination);
  if (from !== NO_PILE && to !== NO_PILE) return success(makeMove(from, to, Number(count)));
  return failure(
    `${quoted(text)} names ${from === NO_PILE ? source : destination}, a pile that ${variant.game.title} lacks`,
  );
}
