import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Board } from '../../core/model/board.ts';
import { Hasher } from '../../core/model/hash.ts';
import { formatPosition } from '../../record/format.ts';
import { everyVariant, randomPlay } from '../../testing/positions.ts';
import { List } from './list.ts';
import { Memory, MemorySpent } from './memory.ts';
import { Queue } from './queue.ts';
import { Seen } from './seen.ts';
import { States } from './states.ts';

afterEach(() => vi.unstubAllGlobals());

function fill(list) {
  for (;;) list.push(1);
}

describe('memory', () => {
  it('lends up to its limit, and again what was given back', () => {
    const list = new List(new Memory(1));
    for (let round = 0; round < 2; round++) {
      expect(() => fill(list)).toThrow(MemorySpent);
      expect(list.length * 4).toBe(2 ** 20);
      list.clear();
    }
  });

  it('is spent when the system refuses a page', () => {
    const list = new List(new Memory(1000));
    vi.stubGlobal('Int32Array', function refuse() {
      throw new RangeError('Array buffer allocation failed');
    });
    expect(() => fill(list)).toThrow(MemorySpent);
  });
});

describe('the seen table', () => {
  it('keeps every hash as it grows, and tells apart those that share a word', () => {
    const seen = new Seen(new Memory(16));
    const hashes = Array.from({ length: 50_000 }, (_, at) => [
      Math.imul(at, 0x9e3779b1),
      Math.imul(at, 0x85ebca6b) >> 3,
    ]);
    expect(hashes.every(([low, high]) => seen.add(low, high))).toBe(true);
    expect(hashes.some(([low, high]) => seen.add(low, high))).toBe(false);
    expect(hashes.some(([low, high]) => seen.has(low, ~high))).toBe(false);
  });
});

describe('a queue', () => {
  it('gives the lowest score first, and the highest item among equals', () => {
    const property = fc.property(
      fc.array(fc.integer({ min: -9, max: 9 }), { maxLength: 200, size: 'max' }),
      (scores) => {
        const queue = new Queue(new Memory(1));
        scores.forEach((score, item) => queue.push(score, item));
        const expected = [...scores.keys()].sort((a, b) => scores[a] - scores[b] || b - a);
        expect(scores.map(() => queue.pop())).toEqual(expected);
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

describe('packed states', () => {
  it.each(everyVariant)('come back whole in %s, and hash as before', (_, variant) => {
    const states = new States(variant, new Memory(1));
    const positions = [0, 10, 40].map((length) => randomPlay(variant, 1, length).position);
    const board = new Board(positions[1]);
    const hasher = new Hasher(board);
    for (const position of positions) {
      states.load(states.save(new Board(position)), board);
      expect(formatPosition(board.position())).toBe(formatPosition(position));
      expect(hasher.key()).toBe(new Hasher(new Board(position)).key());
    }
  });
});
