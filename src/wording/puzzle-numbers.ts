import type { Game } from '../core/rules/game.ts';

export function noSuchPuzzle({ title, generated: { puzzles } }: Game, asked: string): string {
  return puzzles ? `${title} has puzzles 1 to ${puzzles}, and no puzzle ${asked}` : `${title} has no numbered puzzles`;
}
