import { describe, expect, it } from 'vitest';
import { ending } from '../../testing/endings.ts';
import { everyVariant, randomPlay, variantNamed } from '../../testing/positions.ts';
import { searched } from '../../testing/pruning.ts';
import { canWin } from '../../testing/plain-search.ts';
import { randomEnding, randomVariant } from '../../testing/random-rules.ts';
import { apply } from '../rules/apply.ts';
import { Board } from '../model/board.ts';
import { isFaceDown } from '../model/card.ts';
import { destinationOf } from '../model/move.ts';
import { legalMoves } from '../rules/legal-moves.ts';
import { safeMove } from './safe-moves.ts';
import { isFoundation } from '../rules/variant.ts';

const playingHome = everyVariant.filter(([, variant]) => variant.rules.foundationMoves !== 'collect');

describe('a safe move', () => {
  it.each(playingHome)('never turns a won ending of %s into a lost one', (_, variant) => {
    let checked = 0;
    for (let seed = 1; seed <= 300; seed++) {
      const before = ending(variant, seed, variant.rules.tableau.deal.length + 2 + (seed % 8));
      const board = new Board(before);
      const move = safeMove(board);
      if (move === null) continue;
      expect(legalMoves(board)).toContain(move);
      expect(isFoundation(variant, destinationOf(move))).toBe(true);
      apply(board, move);
      checked++;
      if (searched(board.position()) === 'unwinnable') expect(searched(before), `seed ${seed}`).not.toBe('winnable');
    }
    expect(checked).toBeGreaterThan(20);
  });

  it('never turns a won ending into a lost one under random rules', () => {
    let checked = 0;
    for (let seed = 1; seed <= 2500; seed++) {
      const before = randomEnding(randomVariant(seed), seed);
      const board = new Board(before);
      const move = board.won ? null : safeMove(board);
      if (move === null) continue;
      expect(legalMoves(board), `seed ${seed}`).toContain(move);
      apply(board, move);
      if (canWin(board.position(), 2000) !== false) continue;
      expect.soft(canWin(before, 4000), `seed ${seed}`).not.toBe(true);
      checked++;
    }
    expect(checked).toBeGreaterThan(50);
  });

  it.each(playingHome)('is the same in %s however the face-down cards lie', (_, variant) => {
    for (let number = 1; number <= 10; number++) {
      const { position } = randomPlay(variant, number, number * 8);
      const hidden = position.piles.flat().filter(isFaceDown);
      const piles = position.piles.map((pile) => pile.map((card) => (isFaceDown(card) ? hidden.pop() : card)));
      expect(safeMove(new Board({ ...position, piles }))).toBe(safeMove(new Board(position)));
    }
  });

  it('is never offered where runs go home by themselves', () => {
    expect(safeMove(randomPlay(variantNamed('spider'), 1, 30).board)).toBeNull();
  });
});
