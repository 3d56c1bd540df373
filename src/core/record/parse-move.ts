import { DRAW, ROTATE, makeMove, type Move } from '../move.ts';
import { failure, success, type Result } from '../result.ts';
import { NO_PILE, pileNamed, type Variant } from '../variant.ts';

/** Reads one move. Whether it is legal is for the rules to say. */
export function parseMove(variant: Variant, text: string): Result<Move> {
  if (text === 'draw') return success(DRAW);
  if (text === 'rotate') return success(ROTATE);
  const match = /^([a-z]\d*)-([a-z]\d*)(?:x([1-9]\d{0,2}))?$/.exec(text);
  if (!match) return failure(`"${text}" is not a move`);
  const [from, to] = [match[1], match[2]].map((name) => pileNamed(variant, name));
  if (from === NO_PILE || to === NO_PILE) return failure(`"${text}" names a pile that ${variant.game.title} lacks`);
  return success(makeMove(from, to, Number(match[3] ?? 1)));
}
