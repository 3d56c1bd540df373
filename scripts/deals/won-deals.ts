import { deal } from '../../src/core/rules/deal.ts';
import type { Variant } from '../../src/core/rules/variant.ts';
import { FIRST_CANDIDATE } from '../../src/games/daily.ts';
import { variantName } from '../../src/core/rules/variant.ts';
import { cardsHintLeaves, cardsLeftByPlayers, type Difficulty } from '../../src/coach/grade.ts';
import { adviserAtHand } from '../../src/hint/at-hand.ts';
import { solve } from '../../src/solver/solve.ts';
import { remembered } from './files.ts';
import { spellLine } from './lines.ts';
import { progress } from './script.ts';

export interface WonDeal {
  readonly deal: number;
  readonly difficulty: Difficulty;
  readonly line: string;
}

export interface Scan {
  readonly nodes: number;
  /** Without the hasty player, deals that Hint wins are told apart by the solver's effort alone. */
  readonly haste: boolean;
}

/** The first candidates that the solver wins within its budget, in order. */
export function wonDeals(variant: Variant, count: number, { nodes, haste }: Scan): WonDeal[] {
  const name = variantName(variant);
  const winOf = remembered(`${name} in ${nodes} nodes`, (number) => {
    const start = deal(variant, number);
    const solution = solve(start, { nodes });
    return solution.verdict === 'winnable' ? { nodes: solution.nodes, line: spellLine(start, solution.moves) } : null;
  });
  const adviser = adviserAtHand(variant);
  const cardsLeft = remembered(`${name} by Hint${haste ? ' and haste' : ''}`, (number) =>
    haste ? cardsLeftByPlayers(adviser, deal(variant, number)) : [cardsHintLeaves(adviser, deal(variant, number)), 0],
  );
  const report = progress(name);
  const won: WonDeal[] = [];
  for (let number = FIRST_CANDIDATE; won.length < count; number++) {
    const win = winOf(number);
    if (win) won.push({ deal: number, difficulty: [...cardsLeft(number), win.nodes], line: win.line });
    report(won.length, count, `won, from ${number - FIRST_CANDIDATE + 1} deals`);
  }
  return won;
}
