import { beforeAll, describe, expect, it } from 'vitest';
import { apply } from '../../core/rules/apply.ts';
import { Board } from '../../core/model/board.ts';
import { CLUBS, DIAMONDS, HEARTS, KING, SPADES, makeCard, rankOf, type Card } from '../../core/model/card.ts';
import { deal } from '../../core/rules/deal.ts';
import { DRAWN } from '../../core/model/journal.ts';
import { DRAW, countOf, destinationOf, makeMove, sourceOf } from '../../core/model/move.ts';
import { MOST_MOVES } from '../../core/rules/legal-moves.ts';
import type { Position } from '../../core/model/position.ts';
import { formatPosition } from '../../record/format.ts';
import { isFoundation, pilesOf } from '../../core/rules/variant.ts';
import type { Options } from '../../core/rules/vocabulary.ts';
import { narrowed, strewn } from '../../testing/narrow-games.ts';
import { variantNamed } from '../../testing/positions.ts';
import { DepthFirst } from '../search/depth-first.ts';
import { depthFirstOnly } from '../plan.ts';
import { solveWith, wins } from '../solve.ts';
import { freshContext } from '../search/context.ts';
import { Memory } from '../store/memory.ts';
import { UNPRUNED, type SearchSpace } from '../search/space.ts';
import { Lanes } from './lanes.ts';
import { THEN_HOME } from './step.ts';
import { soundTactics } from './tactics.ts';

const memory = freshContext(new Memory(64));

/** Whether the tactics win, or null if the position is too large to say. */
function search(position: Position, tactics: SearchSpace, nodes: number) {
  const depthFirst = new DepthFirst(position, memory, tactics);
  const outcome = depthFirst.advance(nodes);
  if (outcome === 'won') expect(wins(position, depthFirst.line())).toBe(true);
  depthFirst.release();
  return outcome === 'paused' ? null : outcome === 'won';
}

function tacticsFor(position: Position) {
  const board = new Board(position);
  return soundTactics(board, new Lanes(board));
}

function without(tactics: SearchSpace, isDropped: (step: number, board: Board) => boolean): SearchSpace {
  return {
    ...tactics,
    list(board, steps, start) {
      const kept = steps.slice(start, tactics.list(board, steps, start)).filter((step) => !isDropped(step, board));
      steps.set(kept, start);
      return start + kept.length;
    },
  };
}

/** Each goes a little further than a sound rule, and is there to show that the sample would catch it. */
const OVERREACHES: Record<string, (tactics: SearchSpace) => SearchSpace> = {
  'never splitting a run': (tactics) => without(tactics, (step) => (step & THEN_HOME) !== 0),
  'never finishing a pass': (tactics) => without(tactics, (step) => (step & 0xfffff) === DRAW),
  'forgetting the place in the pass': (tactics) => ({
    ...tactics,
    hash(board, hasher) {
      const { mark, sizes, variant } = board;
      board.carry(DRAWN, variant.stock, variant.waste, sizes[variant.stock]);
      tactics.hash?.(board, hasher);
      board.rewind(mark);
    },
  }),
  'never bringing a card back': (tactics) =>
    without(tactics, (step, { variant }) => isFoundation(variant, sourceOf(step))),
  'never moving a whole pile to a gap': (tactics) =>
    without(tactics, (step, { sizes }) => sizes[destinationOf(step)] === 0 && countOf(step) === sizes[sourceOf(step)]),
};

const SAMPLES: [id: string, options: Options, piles: number, cards: number, overreaches: string[]][] = [
  ['canfield', {}, 3, 20, ['never splitting a run', 'never finishing a pass']],
  ['canfield', { base: 'closed' }, 3, 20, ['never splitting a run', 'forgetting the place in the pass']],
  ['canfield', { draw: '1' }, 3, 20, ['never splitting a run']],
  ['canfield', { draw: '1', base: 'closed' }, 3, 20, ['never splitting a run']],
  ['double-klondike', {}, 3, 18, ['never splitting a run', 'never bringing a card back']],
  ['double-klondike', { draw: '1' }, 2, 16, ['never bringing a card back']],
  ['forty-thieves', {}, 3, 20, []],
  ['mount-olympus', {}, 3, 24, []],
  ['spider', { suits: '1' }, 3, 13, ['never moving a whole pile to a gap']],
  ['spider', { suits: '2' }, 5, 26, []],
];

describe.each(SAMPLES)('the pruning for %s %j', (id, options, piles, cards, overreaches) => {
  const variant = narrowed(variantNamed(id, options), piles);
  const won: Position[] = [];
  const lost: Position[] = [];

  beforeAll(() => {
    for (let seed = 0; seed < 300; seed++) {
      const position = strewn(variant, cards, seed);
      const winnable = search(position, UNPRUNED, 3000);
      if (winnable !== null) (winnable ? won : lost).push(position);
    }
  });

  it('keeps every win that unpruned search finds', () => {
    expect(won.length).toBeGreaterThan(10);
    const missed = won.filter((position) => !search(position, tacticsFor(position), Infinity));
    expect(missed.map(formatPosition)).toEqual([]);
  });

  it('proves every loss that unpruned search proves', () => {
    expect(lost.length).toBeGreaterThan(10);
    const unproved = lost.filter((position) => search(position, tacticsFor(position), 3000) !== false);
    expect(unproved.map(formatPosition)).toEqual([]);
  });

  it.each(overreaches)('would be caught %s', (name) => {
    const isMissed = (position: Position) => search(position, OVERREACHES[name](tacticsFor(position)), 3000) === false;
    expect(won.some(isMissed)).toBe(true);
  });
});

describe.each(['open', 'closed'])('a jammed reserve with the base %s', (base) => {
  const variant = variantNamed('canfield', { base });
  const isJammed = (position: Position) => tacticsFor(position).isLost?.(new Board(position));

  it('is seen in small positions, and only in lost ones', () => {
    const jammed = Array.from({ length: 200 }, (_, seed) => strewn(narrowed(variant, 3), 20, seed)).filter(isJammed);
    expect(jammed.length).toBeGreaterThan(20);
    expect(jammed.filter((position) => search(position, UNPRUNED, 3000)).map(formatPosition)).toEqual([]);
  });

  it('is seen nowhere along the wins of whole deals that are found without it', () => {
    let won = 0;
    for (let number = 1; number <= 20; number++) {
      const start = deal(variant, number);
      const blind = depthFirstOnly({ ...tacticsFor(start), isLost: undefined });
      const board = new Board(start);
      for (const move of solveWith(blind, start, { nodes: 3000 }).moves) {
        if (move !== DRAW) expect(isJammed(board.position()), `deal ${number}`).toBe(false);
        apply(board, move);
      }
      if (board.won) won++;
    }
    expect(won).toBeGreaterThan(5);
  });
});

describe('a split from one base to its like', () => {
  const canfield = variantNamed('canfield');
  const [from, to] = pilesOf(canfield, 'tableau');

  /** A run down from the King of Spades, and beside it the like of the card under its last. */
  function splitsOfRun(length: number) {
    const run = Array.from({ length }, (_, index) => makeCard(KING - (index % KING), index % 2 ? HEARTS : SPADES));
    const piles = canfield.piles.map((): Card[] => []);
    piles[canfield.firstFoundation] = [makeCard(7, CLUBS)];
    piles[from] = run;
    piles[to] = [makeCard(rankOf(run[length - 2]), length % 2 ? DIAMONDS : CLUBS)];
    const position = { variant: canfield, piles, rotations: 0 };
    const steps = new Int32Array(MOST_MOVES);
    const listed = steps.subarray(0, tacticsFor(position).list(new Board(position), steps, 0));
    return listed.filter((step) => step === makeMove(from, to)).length;
  }

  it('is left out where the uncovered card cannot go home', () => {
    expect(splitsOfRun(25)).toBe(0);
  });

  it('is tried once a run is long enough to end in the like of its own base', () => {
    expect(splitsOfRun(26)).toBe(1);
  });
});
