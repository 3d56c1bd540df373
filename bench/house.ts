import { Command } from 'commander';
import { whole } from '../scripts/deals/script.ts';
import { deal } from '../src/core/rules/deal.ts';
import { solve, type Verdict } from '../src/solver/solve.ts';
import { solvitaireGames, type Judged } from '../src/testing/house.ts';
import { randomVariant } from '../src/testing/random-rules.ts';
import { paragraphs, percent, table, type Row, type Section } from './page.ts';

const SMALL_PACK = 28;
const SMALL_NODES = 200_000;

const METHOD = `Games in Solvitaire's dialect, on boards that it also ran, with no weights of their own. Ours has one second a deal.
Solvitaire's verdicts come with the files: it had one second too, on another machine.`;

function countDecided(verdicts: readonly Verdict[]): number {
  return verdicts.filter((verdict) => verdict !== 'unknown').length;
}

function besideSolvitaire([game, deals]: [string, Judged[]]): Row {
  const theirs = deals.map(({ verdict }) => verdict);
  const ours = deals.map(({ position }) => solve(position, { seconds: 1 }).verdict);
  const contradicted = ours.filter(
    (verdict, at) => verdict !== theirs[at] && countDecided([verdict, theirs[at]]) === 2,
  );
  if (contradicted.length > 0) process.exitCode = 1;
  return {
    game,
    deals: deals.length,
    'Solvitaire decided': countDecided(theirs),
    'ours decided': countDecided(ours),
    contradicted: contradicted.length,
  };
}

function underRandomRules(games: number): string {
  const verdicts: Verdict[] = [];
  for (let seed = 1; verdicts.length < games; seed++) {
    const variant = randomVariant(seed);
    if (variant.cards.length <= SMALL_PACK) verdicts.push(solve(deal(variant, seed), { nodes: SMALL_NODES }).verdict);
  }
  return `Of ${games} rule files drawn at random from the whole schema, each with at most ${SMALL_PACK} cards, the solver decides
a deal of ${percent(countDecided(verdicts), games)} within ${SMALL_NODES.toLocaleString('en-GB')} positions.`;
}

function measure(flags: string[]): Promise<string> {
  const { random } = new Command('npm run bench -- house')
    .option('--random <count>', 'how many small games under random rules', whole, 300)
    .parse(flags, { from: 'user' })
    .opts<{ random: number }>();
  const rows = solvitaireGames().map(besideSolvitaire);
  return Promise.resolve(paragraphs(...(rows.length > 0 ? [METHOD, table(rows)] : []), underRandomRules(random)));
}

export const HOUSE: Section = { heading: 'House rules', measure };
