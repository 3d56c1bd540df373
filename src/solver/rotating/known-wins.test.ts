import { describe, expect, it } from 'vitest';
import { Board } from '../../core/model/board.ts';
import { CLUBS, formatFace } from '../../core/model/card.ts';
import { unwrap } from '../../core/result.ts';
import { apply } from '../../core/rules/apply.ts';
import { deal } from '../../core/rules/deal.ts';
import { variantOf } from '../../core/rules/variant.ts';
import { attemptFrom, variantNamed } from '../../testing/positions.ts';
import { wins } from '../lines/wins.ts';
import { freshContext } from '../search/context.ts';
import { solve, solveWith } from '../solve.ts';
import { Memory } from '../store/memory.ts';
import { Anneal } from './annealing/anneal.ts';
import { hasCrescentRules } from './assumptions.ts';
import { lostSuits } from './lost-suits.ts';
import { SuitBySuit } from './projection/suit-by-suit.ts';

const crescent = variantNamed('crescent');
const suitBySuit = (position, context) => [{ share: 1, start: () => new SuitBySuit(position, context) }];

function along(start, moves) {
  const board = new Board(start);
  return moves.map((move) => {
    const position = board.position();
    apply(board, move);
    return position;
  });
}

describe('the rules that the proofs assume', () => {
  function withTableau(change) {
    const piles = crescent.rules.piles.map((group) => (group.kind === 'tableau' ? { ...group, ...change } : group));
    return unwrap(variantOf({ ...crescent.game, options: [], rules: () => ({ ...crescent.rules, piles }) }));
  }

  it('leave the number of piles open', () => {
    expect(hasCrescentRules(withTableau({ deal: Array(12).fill(8) }))).toBe(true);
  });

  it.each([
    { gap: 'any' },
    { take: 'face-up' },
    { build: { steps: [1, -1], suit: 'any', wrap: false } },
    { build: { steps: [-1], suit: 'same', wrap: false } },
  ])('exclude %j', (change) => {
    const variant = withTableau(change);
    expect(hasCrescentRules(variant)).toBe(false);
    expect(lostSuits(deal(variant, 1))).toBeNull();
  });
});

describe('along a winning line', () => {
  it.each([{}, { wrap: 'on', transfer: 'on' }])('no position is proved lost, with %j', (options) => {
    for (const number of [2, 4]) {
      const start = deal(variantNamed('crescent', options), number);
      const { verdict, moves } = solve(start, { nodes: 3_000_000 });
      expect(verdict).toBe('winnable');
      const positions = along(start, moves).filter((_, index) => index % 6 === 0);
      const verdicts = positions.map((position) => solveWith(suitBySuit, position, { nodes: 10_000 }).verdict);
      expect(verdicts).not.toContain('unwinnable');
      expect(verdicts).toContain('winnable');
    }
  });

  it('annealing wins at once from the win of an earlier position', () => {
    const start = deal(crescent, 2);
    const { moves } = solve(start, { nodes: 3_000_000 });
    const later = along(start, moves).find(({ rotations }) => rotations === 2);
    const search = new Anneal(later, { ...freshContext(new Memory(1)), nearWin: { position: start, moves } });
    expect(search.advance(1)).toBe('won');
    expect(wins(later, search.line())).toBe(true);
  });
});

describe('the suits that a loss is blamed on', () => {
  const finished = (suit) => [...'A23456789TJQK'].map((rank) => rank + suit);
  const ending = (rotations, tableau) =>
    attemptFrom(`game: crescent
rotations: ${rotations}
f1: ${finished('C').slice(0, 9).join(' ')}
f2: ${finished('D').slice(0, 11).join(' ')}
f3: ${finished('H').join(' ')}
f4: ${finished('S').join(' ')}
${[...'CDHS'].map((suit, index) => `f${index + 5}: ${finished(suit).reverse().join(' ')}`).join('\n')}
${tableau.map((cards, index) => `t${index + 1}: ${cards}`).join('\n')}
`).start;

  it('is the one suit that blocks itself', () => {
    const found = lostSuits(ending(0, ['TC KC', 'JC', 'QC', 'QD', 'KD']));
    expect(found).toEqual({ suits: [CLUBS], staying: [] });
  });

  it('names the card of another suit that is not moved in time', () => {
    // The Ten of Clubs can go home only before the rotation puts the King on it, and the King of Diamonds covers it.
    const found = lostSuits(ending(1, ['KC TC KD', 'JC QD QC']));
    expect(found?.suits).toEqual([CLUBS]);
    expect(found?.staying.map(formatFace)).toContain('KD');
  });

  it('is none in a position that can be won', () => {
    expect(lostSuits(ending(1, ['TC KC', 'JC', 'QC', 'QD', 'KD']))).toBeNull();
  });
});
