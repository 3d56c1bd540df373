import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { decodeText } from '../src/record/decode.ts';
import { MOST_RECORD_BYTES, MOST_RECORD_MOVES } from '../src/record/limits.ts';
import { readAttempt } from '../src/record/read.ts';
import { unwrap } from '../src/core/result.ts';
import { games } from '../src/games/index.ts';

const RUNS = 7;
const TENFOLD = [100, 10, 1];
/** A stock that can be turned over for ever makes a legal record of any length. */
const OPENING = 'game: canfield\ndeal: 1\nmoves:';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function bytesInUse(): number {
  // Buffers are freed a collection later than the objects that held them.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

interface Cost {
  readonly ms: number;
  readonly kept: number;
  readonly moves: number;
}

function costOf(bytes: Uint8Array): Cost {
  const before = bytesInUse();
  const started = process.cpuUsage();
  const attempt = unwrap(readAttempt(unwrap(decodeText(bytes)), games));
  const { user, system } = process.cpuUsage(started);
  return { ms: (user + system) / 1000, kept: bytesInUse() - before, moves: attempt.moves.length };
}

function row(text: string): Record<string, number> {
  const bytes = Buffer.from(text);
  const costs = Array.from({ length: RUNS }, () => costOf(bytes));
  const median = (key: keyof Cost): number => costs.map((cost) => cost[key]).sort((a, b) => a - b)[RUNS >> 1];
  return {
    bytes: bytes.length,
    moves: median('moves'),
    'CPU ms': Number(median('ms').toFixed(1)),
    'kB kept': Math.round(median('kept') / 1024),
  };
}

/** Shows how the cost of reading a record grows, tenfold at a time, up to each limit. */
export function benchLimits(): Promise<void> {
  const comment = '\n> # a note\n';
  const notes = (MOST_RECORD_BYTES - OPENING.length) / comment.length;
  const texts = [
    ...TENFOLD.map((part) => OPENING + ' draw'.repeat(MOST_RECORD_MOVES / part)),
    ...TENFOLD.map((part) => OPENING + comment.repeat(notes / part)),
  ];
  // Measured from the largest down, so that the small ones do not pay for warming the compiler up.
  const rows = texts.toReversed().map(row).reverse();
  console.log(`Decoding, reading and playing a record: the median of ${RUNS} runs`);
  console.table(rows);
  return Promise.resolve();
}
