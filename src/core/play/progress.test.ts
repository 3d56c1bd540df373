import { describe, expect, it } from 'vitest';
import { everyVariant, randomPlay } from '../../testing/positions.ts';
import { ACE_TO_KING, KING_TO_ACE, crescentEnding, inSuit, sketched } from '../../testing/table.ts';
import { apply } from '../rules/apply.ts';
import { Board } from '../model/board.ts';
import { isFaceDown } from '../model/card.ts';
import { Explorer } from './explorer.ts';
import { Hasher } from '../model/hash.ts';
import { DRAW, ROTATE } from '../model/move.ts';
import { legalMoves } from '../rules/legal-moves.ts';
import { prospectOf, wayForward } from './progress.ts';
import { hasEndlessStock } from '../rules/variant.ts';

/** The definition, word for word, with no pruning. */
function plainSearch(position, bestHome, limit) {
  const board = new Board(position);
  const { variant, sizes } = board;
  const hasher = new Hasher(board);
  const inHand = () => (sizes[variant.stock] ?? 0) + (sizes[variant.waste] ?? 0);
  const handAtFirst = inHand();
  const faceDownAt = position.piles.flatMap((cards, pile) =>
    pile !== variant.stock && cards.some(isFaceDown) ? [[pile, cards.findLastIndex(isFaceDown)]] : [],
  );
  const turnedUp = () => faceDownAt.some(([pile, index]) => !isFaceDown(board.cardAt(pile, index)));
  const seen = new Set([hasher.key()]);
  const pending = [];
  while (seen.size < limit) {
    const { mark } = board;
    for (const move of legalMoves(board)) {
      if (move === ROTATE || (move === DRAW && !hasEndlessStock(variant))) return 'progress';
      apply(board, move);
      if (board.home > bestHome || inHand() < handAtFirst || turnedUp()) return 'progress';
      if (!seen.has(hasher.key())) pending.push({ mark, move });
      seen.add(hasher.key());
      board.rewind(mark);
    }
    const next = pending.pop();
    if (!next) return 'stuck';
    board.rewind(next.mark);
    apply(board, next.move);
  }
  return 'unknown';
}

/** Takes the nearest progress until there is none, and returns the last position and those where it lay furthest. */
function hardPositions(variant, number) {
  const attempt = randomPlay(variant, number, 40);
  const found = [];
  while (!attempt.board.won) {
    const { position, bestHome } = attempt;
    const way = wayForward(new Explorer(new Board(position), bestHome), 500);
    if (typeof way === 'string') return [...found.slice(-3), { position, bestHome }];
    if (way.filter((move) => move !== DRAW).length > 1) found.push({ position, bestHome });
    expect(attempt.play(way).ok).toBe(true);
  }
  return found.slice(-3);
}

describe('the search for progress', () => {
  it.each(everyVariant)('agrees with a search that prunes nothing in %s', (_, variant) => {
    let agreed = 0;
    for (let number = 1; number <= 16; number++) {
      for (const { position, bestHome } of hardPositions(variant, number)) {
        const prospect = prospectOf(position, bestHome);
        const truth = prospect === 'unknown' ? prospect : plainSearch(position, bestHome, 10_000);
        if (truth === 'unknown') continue;
        expect(prospect).toBe(truth);
        agreed++;
      }
    }
    expect(agreed).toBeGreaterThan(3);
  });

  it('settles a Crescent position with more shuffles than a plain search can try', () => {
    const piles = [...'CDHS'].flatMap((suit) => ['K567', 'T987', 'A56', 'J98'].map((ranks) => inSuit(suit, ranks)));
    const sketch = Object.fromEntries(piles.map((cards, at) => [`t${at + 1}`, cards]));
    const { attempt } = sketched('crescent', { ...sketch, t1: `… ${piles[0]}`, rotations: '0' });
    expect(plainSearch(attempt.position, attempt.bestHome, 10_000)).toBe('unknown');
    expect(attempt.state).toBe('stuck');
  });
});

describe('stuck', () => {
  const aceOnLastTwo = { f7: inSuit('H', KING_TO_ACE.slice(0, 11)), t1: '2H AH' };

  it('waits for the last rotation', () => {
    expect(crescentEnding({ ...aceOnLastTwo, rotations: '1' }).attempt.state).toBe('playing');
    expect(crescentEnding({ ...aceOnLastTwo, rotations: '0' }).attempt.state).toBe('stuck');
  });

  it('counts transfers that let a card go home, but not transfers alone', () => {
    const met = { rotations: '0', f3: inSuit('H', 'A23456'), f7: inSuit('H', 'KQJT987') };
    const sketch = { ...met, t1: inSuit('H', 'A2345678TJQK9') };
    expect(crescentEnding(sketch).attempt.state).toBe('stuck');
    expect(crescentEnding(sketch, { transfer: 'on' }).attempt.state).toBe('playing');
    const covered = { ...met, f5: inSuit('C', KING_TO_ACE.slice(0, 11)), t1: `${sketch.t1} 2C AC` };
    expect(crescentEnding(covered, { transfer: 'on' }).attempt.state).toBe('stuck');
  });

  const klondike = {
    ...Object.fromEntries(
      ['… KC', 'KC', 'KD', 'KD', 'KH', 'KH', 'KS', 'KS', '9S'].map((cards, at) => [`t${at + 1}`, cards]),
    ),
    s: '',
  };

  it('counts only the cards that an endless stock can bring up', () => {
    const sketch = { ...klondike, s: '5C 8H 5S' };
    expect(sketched('double-klondike', sketch).attempt.state).toBe('stuck');
    expect(sketched('double-klondike', sketch, { draw: '1' }).attempt.state).toBe('playing');
    expect(sketched('double-klondike', { ...klondike, w: '5S 5C 8H 5D' }).attempt.state).toBe('playing');
  });

  it('counts a card that comes back from a foundation only for what it leads to', () => {
    const f5 = inSuit('H', ACE_TO_KING.slice(0, 8));
    expect(sketched('double-klondike', { ...klondike, f5, w: '7C' }).attempt.state).toBe('playing');
    const idle = sketched('double-klondike', { ...klondike, f5, w: '5C' });
    expect(idle.attempt.state).toBe('stuck');
    expect(idle.play('f5-t9').attempt.state).toBe('stuck');
  });
});
