// Runs Freecell Solver, where it is installed, on the deals that ours has just had.
import { spawnSync } from 'node:child_process';
import { formatFace } from '../src/core/model/card.ts';
import type { Position } from '../src/core/model/position.ts';
import type { Verdict } from '../src/solver/solve.ts';
import type { Measure } from './solver-measure.ts';

const PROGRAM = 'fc-solve';

function solveByPeer({ variant, piles }: Position, seconds: number): { verdict: Verdict; ms: number } {
  const input = variant.tableauPiles.map((pile) => `${piles[pile].map(formatFace).join(' ')}\n`).join('');
  const flags = ['--freecells-num', String(variant.cellPiles.length), '--display-moves', '--standard-notation'];
  const started = performance.now();
  const { stdout } = spawnSync(PROGRAM, flags, { input, encoding: 'utf8', timeout: Math.ceil(seconds * 1000) });
  const ms = performance.now() - started;
  if (stdout.includes('This game is solveable')) return { verdict: 'winnable', ms };
  return { verdict: stdout.includes('I could not solve this game') ? 'unwinnable' : 'unknown', ms };
}

/** Null where it is not installed. It has its default settings, and each time includes starting it. */
export function measurePeer(deals: readonly Position[], seconds: number): Measure | null {
  if (spawnSync(PROGRAM, ['--version']).error) return null;
  const results = deals.map((position) => solveByPeer(position, seconds));
  const verdicts = results.map(({ verdict }) => verdict);
  return { verdicts, times: results.map(({ ms }) => ms), lengths: [], nodes: 0, cpuSeconds: 0, peakMb: 0 };
}
