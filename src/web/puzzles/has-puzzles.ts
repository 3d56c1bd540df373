import type { Game } from '../../core/rules/game.ts';

export function hasPuzzles({ generated }: Game): boolean {
  return generated.puzzles !== undefined;
}
