import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { globSync } from 'tinyglobby';
import { inProject } from '../scripts/deals/files.ts';
import { whole } from '../scripts/deals/script.ts';
import { pairedInterval } from '../src/cli/survey/comparison.ts';
import { meanOf } from '../src/expert/statistics.ts';
import { TRAINED } from '../src/expert/weights/index.ts';
import { wilsonInterval } from '../src/solver/winnability.ts';
import type { Job, Measured } from './expert-game.ts';
// For deals 1 on, whether Hint won, as Hint stood before the expert. It is a fixed mark, so it is never written again.
import HINT_WON from './hint-before-expert.json' with { type: 'json' };
import { inProcesses } from './measuring.ts';
import { paragraphs, table, type Row as Cells, type Section } from './page.ts';

type Row = keyof typeof HINT_WON;

interface Flags {
  readonly rows: readonly Row[];
  readonly deals?: number;
  readonly share: number;
}

/** How many deals a whole run plays. Hint's results reach further in some rows. */
const DEALS: Readonly<Record<Row, number>> = {
  'klondike draw=3': 2000,
  klondike: 150,
  carousel: 200,
  canfield: 300,
  'spider suits=2': 100,
  spider: 150,
  'spider suits=1': 150,
  yukon: 200,
  'forty-thieves': 100,
  'double-klondike': 40,
  'mount-olympus': 100,
  'great-wheel': 100,
  'greater-wheel': 50,
  pyramid: 150,
  tripeaks: 250,
  golf: 1000,
  scorpion: 500,
  spiderette: 400,
  easthaven: 600,
};
const ROWS = Object.keys(DEALS) as Row[];
const METHOD = `The expert plays the deals from 1 up, seeing only what a player sees, beside Hint as it stood before the expert on the
same deals. Ranges are 95% intervals, and the gain is in points. The calibration gap is the mean distance, in points,
between the chances that it gave and the games that it won, over ten equal bands weighted by their positions. True
chances would show the gap in the next column in so few games. For Klondike drawing three, the best published player
that we know of is lonelybot, at 47.6% ± 0.8 on deals of its own.`;
const BANDS = 10;
/** The mean size of a normal error, as a share of its standard deviation. */
const MEAN_ERROR = Math.sqrt(2 / Math.PI);

function readFlags(flags: string[]): Flags {
  return new Command('npm run bench -- expert')
    .addOption(new Option('--rows <names...>', 'which games and rules').choices(ROWS).default(ROWS, 'all'))
    .option('--deals <count>', 'the most deals in a row, from deal 1', whole)
    .option('--share <percent>', "how much of each row's deals to play", whole, 10)
    .parse(flags, { from: 'user' })
    .opts<Flags>();
}

function points(share: number): string {
  return (100 * share).toFixed(1);
}

function withInterval(value: string, [low, high]: readonly number[]): string {
  return `${value} (${points(low)} to ${points(high)})`;
}

/**
 * The mean gap between the chances given and the games won, over ten equal bands weighted by their positions; and the
 * gap that true chances would show in so few games.
 */
function calibration(played: readonly Measured[]): [gap: number, byLuck: number] {
  const positions = played.flatMap(({ chances }) => chances).length;
  let gap = 0;
  let byLuck = 0;
  for (let band = 0; band < BANDS; band++) {
    let surplus = 0;
    let variance = 0;
    for (const { won, chances } of played) {
      const inBand = chances.filter((chance) => Math.min(Math.floor(chance * BANDS), BANDS - 1) === band);
      for (const chance of inBand) {
        surplus += Number(won) - chance;
        // The positions of one game share its result.
        variance += inBand.length * chance * (1 - chance);
      }
    }
    gap += Math.abs(surplus) / positions;
    byLuck += (MEAN_ERROR * Math.sqrt(variance)) / positions;
  }
  return [gap, byLuck];
}

function cellsOf(row: Row, played: readonly Measured[]): Cells {
  const deals = played.length;
  const count = (expert: boolean, hint: string): number =>
    played.filter(({ won }, index) => won === expert && HINT_WON[row][index] === hint).length;
  const [both, gained, lost] = [count(true, '1'), count(true, '0'), count(false, '1')];
  const [gap, byLuck] = calibration(played).map(points);
  return {
    game: `\`${row}\``,
    deals,
    'expert won': withInterval(`${points((both + gained) / deals)}%`, wilsonInterval(both + gained, deals)),
    'Hint won': `${points((both + lost) / deals)}%`,
    gain: withInterval(points((gained - lost) / deals), pairedInterval(gained, lost, deals)),
    'calibration gap': gap,
    'by luck alone': byLuck,
    'seconds a game': (meanOf(played.map(({ ms }) => ms)) / 1000).toFixed(2),
  };
}

/** Of all that decides a row's results, so that a run resumes only from its own. */
async function fingerprintOf(row: Row): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify((await TRAINED[row]()).trained));
  const code = globSync(['src/{core,solver,expert}/**/*.ts', 'bench/expert-game.ts'], {
    cwd: inProject(''),
    ignore: ['**/*.test.ts', '**/weights/**'],
  });
  for (const file of code.sort()) hash.update(readFileSync(inProject(file)));
  return hash.digest('hex').slice(0, 8);
}

async function measure(flags: string[]): Promise<string> {
  const { rows, deals = Infinity, share } = readFlags(flags);
  const fingerprints = await Promise.all(rows.map(fingerprintOf));
  const jobs = rows.flatMap((name, row): Job[] => {
    const length = Math.min(deals, Math.ceil((DEALS[name] * Math.min(share, 100)) / 100));
    return Array.from({ length }, (_, index) => ({ name, number: index + 1, run: `${name} ${fingerprints[row]}` }));
  });
  const played = await inProcesses<Measured>(new URL('expert-game.ts', import.meta.url), jobs);
  const rowOf = (row: Row): Cells =>
    cellsOf(
      row,
      played.filter((_, index) => jobs[index].name === row),
    );
  return paragraphs(METHOD, table(rows.map(rowOf)));
}

export const EXPERT: Section = { heading: 'The expert', measure };
