import type { Idea } from '../../src/coach/puzzles/idea.ts';
import type { PuzzleEntry } from '../../src/coach/puzzles/puzzle.ts';

export interface Candidate {
  /** Its deal and the suit that it turns on. Two puzzles alike in both are mostly the same one, some moves apart. */
  readonly source: string;
  readonly entry: PuzzleEntry;
  readonly idea: Idea;
  readonly difficulty: number;
}

/** These come down to trying the only other way, and are dull in numbers: the largest share that each may have. */
const SHARES: Partial<Record<Idea, number>> = { 'which-on-which': 0.15 };

/** Which card gets a gap takes more looking ahead than the length of the solution shows. */
const EXTRA_DIFFICULTY: Partial<Record<Idea, number>> = { room: 25 };

/**
 * Takes from each idea in turn, so that rare ideas are all kept, and within an idea the longest solutions first. No
 * source or position gives two puzzles. They come out in order of difficulty.
 */
export function chooseVaried(
  found: readonly Candidate[],
  count: number,
  isSound: (one: Candidate) => boolean,
): Candidate[] {
  const length = ({ entry }: Candidate): number => entry[3].split(' ').length;
  const queues = [...new Set(found.map(({ idea }) => idea))].map((idea) => ({
    room: Math.floor(count * (SHARES[idea] ?? 1)),
    waiting: found.filter((one) => one.idea === idea).sort((one, other) => length(other) - length(one)),
  }));
  const chosen = new Map<string, Candidate>();
  const isRepeat = ({ entry }: Candidate): boolean => [...chosen.values()].some((other) => other.entry[0] === entry[0]);
  for (let before = -1; chosen.size > before;) {
    before = chosen.size;
    for (const queue of queues) {
      while (chosen.size < count && queue.room > 0) {
        const next = queue.waiting.shift();
        if (!next) break;
        if (chosen.has(next.source) || isRepeat(next) || !isSound(next)) continue;
        chosen.set(next.source, next);
        queue.room--;
        break;
      }
    }
  }
  const rank = ({ difficulty, idea }: Candidate): number => difficulty + (EXTRA_DIFFICULTY[idea] ?? 0);
  return [...chosen.values()].sort((one, other) => rank(one) - rank(other));
}
