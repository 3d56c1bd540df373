import { describe, expect, it } from 'vitest';
import { everyVariant, randomPlay } from '../../testing/positions.ts';
import { ACE_TO_KING, KING_TO_ACE, Table, crescentEnding, inSuit, sketched } from '../../testing/table.ts';
import { canProgress } from '../../testing/plain-search.ts';
import { randomEnding, randomVariant } from '../../testing/random-rules.ts';
import { outsideFault } from '../../testing/shared.ts';
import { Attempt } from './attempt.ts';
import { Board } from '../model/board.ts';
import { Explorer } from './explorer.ts';
import { DRAW } from '../model/move.ts';
import { shortestFirst } from './frontier.ts';
import { novelFirst } from './novelty.ts';
import { wayForward } from './progress.ts';

const SWEEP = Boolean(process.env.DEMILUNE_TEST_ALL);

function plainSearch(position, bestHome, limit) {
  return { true: 'progress', false: 'stuck', null: 'unknown' }[canProgress(position, bestHome, limit)];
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
  it('agrees with a search that prunes nothing in every game', () => {
    const deals = SWEEP ? [1, 2, 3, 4, 5, 6] : [1];
    let agreed = 0;
    for (const [name, variant] of everyVariant) {
      for (const { position, bestHome } of deals.flatMap((number) => hardPositions(variant, number))) {
        const way = wayForward(new Explorer(new Board(position), bestHome));
        const prospect = typeof way === 'string' ? way : 'progress';
        const truth = prospect === 'unknown' ? prospect : plainSearch(position, bestHome, SWEEP ? 10_000 : 1000);
        if (truth === 'unknown') continue;
        expect(prospect, name).toBe(truth);
        agreed++;
      }
    }
    expect(agreed).toBeGreaterThan(everyVariant.length / 2);
  });

  it('agrees with it under random rules too, all the way to the end of a game', () => {
    const tally = { progress: 0, stuck: 0 };
    for (let seed = 1; seed <= (SWEEP ? 4000 : 300); seed++) {
      const attempt = new Attempt(randomEnding(randomVariant(seed), seed));
      while (!attempt.board.won) {
        const { position, bestHome } = attempt;
        const way = wayForward(
          new Explorer(new Board(position), bestHome),
          3000,
          seed % 2 ? novelFirst : shortestFirst,
        );
        if (way === 'stuck') expect(canProgress(position, bestHome, 3000), `seed ${seed}`).not.toBe(true);
        if (way !== 'unknown') tally[way === 'stuck' ? way : 'progress']++;
        if (typeof way === 'string') break;
        expect(attempt.play(way).ok).toBe(true);
      }
    }
    expect(Math.min(tally.stuck, tally.progress)).toBeGreaterThan(50);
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

  it('counts filling the gaps so that the stock can be dealt', () => {
    const gaps = Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9, 10].map((pile) => [`t${pile}`, '']));
    const table = sketched('spider', { ...gaps, t1: inSuit('S', 'KQJT98765432') }, { suits: '1' });
    expect([table.legal('draw'), table.attempt.state]).toEqual([[], 'playing']);
  });

  it.for(['spider-not-stuck', 'spider-easy-ending'])('is not said of the reported %s', (name, { skip }) => {
    const record = outsideFault(name);
    skip(record === null);
    expect(new Table(record).attempt.state).toBe('playing');
  });

  it('counts a card that can leave a cell, and one that can be lifted from inside a pile', () => {
    const piles = Object.fromEntries(
      ['… 2C', '2D', '2H', '2S', '6C', '6D', '6H'].map((cards, at) => [`t${at + 1}`, cards]),
    );
    const cells = { ...piles, c1: 'KC', c2: 'KD', t8: 'AC 9S' };
    expect(sketched('freecell', cells, { cells: '2' }).attempt.state).toBe('stuck');
    expect(sketched('freecell', { ...cells, c2: '5D' }, { cells: '2' }).attempt.state).toBe('playing');
    expect(sketched('yukon', { ...piles, t7: '<9S> 5D KH' }).attempt.state).toBe('playing');
  });

  it('is said of a Klondike whose only moves take runs to and fro, and cards off the foundations', () => {
    const { attempt } = sketched(
      'klondike',
      {
        s: '',
        w: '3H TS JH',
        f1: inSuit('C', 'A234'),
        f2: inSuit('D', 'A234567'),
        f3: 'AH',
        f4: inSuit('S', 'A2345'),
        t1: 'KH',
        t2: '<QC> JD TC 9H 8C 7H 6S 5H',
        t3: 'KD',
        t4: 'KS QD JS TH 9S 8D 7S',
        t5: 'KC QH JC TD 9C 8H 7C 6H 5C 4H',
        t6: '',
        t7: '<6C> <QS> <2H> 9D 8S',
      },
      { draw: '3' },
    );
    expect(attempt.state).toBe('stuck');
  });

  const klondike = {
    ...Object.fromEntries(
      ['… KC', 'KC', 'KD', 'KD', 'KH', 'KH', 'KS', 'KS', '9S'].map((cards, at) => [`t${at + 1}`, cards]),
    ),
    s: '',
  };

  it('counts only the cards that an endless stock can bring up', () => {
    const sketch = { ...klondike, s: '5C 8H 5S' };
    expect(sketched('double-klondike', sketch).play('draw').attempt.state).toBe('stuck');
    expect(sketched('double-klondike', sketch, { draw: '1' }).play('draw draw draw').attempt.state).toBe('playing');
    expect(sketched('double-klondike', { ...klondike, w: '5S 5C 8H 5D' }).attempt.state).toBe('playing');
  });

  it('is said with redeals left, once the stock has been seen to hold nothing that plays', () => {
    const piles = Object.fromEntries(
      ['… KC', 'KD', 'KH', 'KS', '9S', '9C', '2C'].map((cards, at) => [`t${at + 1}`, cards]),
    );
    const table = sketched('klondike', { ...piles, s: '5C 5S' }, { passes: '3' });
    expect(table.play('draw').attempt.state).toBe('playing');
    expect(table.play('draw').attempt.state).toBe('stuck');
  });

  it('counts a pair, and one that only a redeal brings together', () => {
    const gone = Object.fromEntries(Array.from({ length: 27 }, (_, at) => [`t${at + 2}`, '']));
    const sketch = { ...gone, t1: '5C', s: '', w: '8H 2D', f1: '…' };
    expect(sketched('pyramid', sketch).attempt.state).toBe('playing');
    expect(sketched('pyramid', sketch, { passes: '1' }).attempt.state).toBe('stuck');
  });

  it('counts a card that comes back from a foundation only for what it leads to', () => {
    const f5 = inSuit('H', ACE_TO_KING.slice(0, 8));
    expect(sketched('double-klondike', { ...klondike, f5, w: '7C' }).attempt.state).toBe('playing');
    const idle = sketched('double-klondike', { ...klondike, f5, w: '5C' });
    expect(idle.attempt.state).toBe('stuck');
    expect(idle.play('f5-t9').attempt.state).toBe('stuck');
  });
});
