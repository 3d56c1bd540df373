import { describe, expect, it } from 'vitest';
import { formatMove } from '../core/model/move.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import { formatPosition } from '../record/format.ts';
import { attemptFrom, movesFrom } from '../testing/positions.ts';
import { outsideCases } from '../testing/shared.ts';

const files = outsideCases('conformance');

describe.skipIf(files.length === 0)('games played by an independent implementation', () => {
  it.each(files.flatMap(([, cases]) => cases))(
    'agrees with every step of $name',
    ({ start, steps, end, endLegal, won }) => {
      const attempt = attemptFrom(start);
      const legal = () =>
        legalMoves(attempt.board)
          .map((move) => formatMove(attempt.variant, move))
          .sort();
      expect(formatPosition(attempt.position)).toBe(start);
      for (const step of steps) {
        expect(legal()).toEqual(step.legal);
        expect(attempt.play(movesFrom(attempt.variant, step.move)).ok).toBe(true);
      }
      expect(formatPosition(attempt.position)).toBe(end);
      expect(legal()).toEqual(endLegal);
      expect(attempt.state === 'won').toBe(won);
    },
  );
});
