import { FACE_DOWN, RANK_LETTERS, SUIT_LETTERS, makeCard, type Suit } from '../card.ts';
import { deal } from '../deal.ts';
import { failure, success, unwrap, type Result } from '../result.ts';
import { variantOf } from '../variant.ts';
import type { Game } from '../vocabulary.ts';
import { parseMove } from './parse-move.ts';
import type { GameRecord } from './record.ts';

/** Reads a record in its canonical form. */
export function parseRecord(text: string, games: readonly Game[]): Result<GameRecord> {
  const fields = new Map(text.split('\n').map((line) => [line.split(':')[0], line.split(' ').slice(1)]));
  const game = games.find(({ id }) => id === fields.get('game')?.[0]);
  if (!game) return failure('the record names no known game');
  const options = Object.fromEntries((fields.get('rules') ?? []).map((pair) => pair.split('=') as [string, string]));
  const variant = unwrap(variantOf(game, options));
  const copies = new Uint8Array(64);
  const piles = variant.piles.map(({ name }) =>
    (fields.get(name) ?? []).map((word) => {
      const [rank, suit] = word.replace('<', '');
      const face = makeCard(RANK_LETTERS.indexOf(rank), SUIT_LETTERS.indexOf(suit) as Suit);
      return face | (copies[face]++ << 7) | (word.startsWith('<') ? FACE_DOWN : 0);
    }),
  );
  const number = fields.has('deal') ? Number(fields.get('deal')) : null;
  const start = number ? deal(variant, number) : { variant, piles, rotations: Number(fields.get('rotations') ?? 0) };
  const moves = (fields.get('moves') ?? []).map((word) => unwrap(parseMove(variant, word)));
  return success({ start, deal: number, moves });
}
