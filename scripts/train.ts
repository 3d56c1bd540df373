// Trains the expert by self-play: `npm run train -- spider --rule suits=2 --games 8000`. A run that is stopped goes on
// where it left off when the same command is given again, with as many games or more.
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import type { Game } from '../src/core/rules/game.ts';
import { variantName, variantOf, variantsOf, type Variant } from '../src/core/rules/variant.ts';
import { nearestTrained } from '../src/expert/nearest.ts';
import { ROWS } from '../src/expert/value/patterns.ts';
import { WIDTH } from '../src/expert/value/network.ts';
import { decodeWeights, encodeWeights } from '../src/expert/value/weights-text.ts';
import { TRAINED } from '../src/expert/weights/index.ts';
import { formatProblem } from '../src/wording/problem.ts';
import { inProject } from './deals/files.ts';
import { assignment, gameArgument, progress, whole } from './deals/script.ts';
import { fitCalibration } from './train/calibrate.ts';
import { learningFrom } from './train/learner.ts';
import { Players } from './train/players.ts';
import { ROUND, learnRound, readRun, writeRun, type Run } from './train/run.ts';
import { fileNameOf, writeWeights } from './train/weights-file.ts';

interface Flags {
  readonly rule: Readonly<Record<string, string>>;
  readonly allRules: boolean;
  readonly games: number;
  readonly trials: number;
  readonly jobs: number;
  readonly fresh: boolean;
  readonly from?: string;
}

// The benchmark plays deals from 1 up, and must never reach these.
const FIRST_TRIAL = 900_000;
const FIRST_PRACTICE = 1_000_000;
const ROUNDS_BETWEEN_SAVES = 100;

/** From nothing, or from shipped weights: those named, or the game's own, or else those of the most similar rules. */
async function newRun(variant: Variant, { fresh, from = nearestTrained(variant) }: Flags): Promise<Run> {
  const trained = fresh ? null : (await TRAINED[from]()).trained;
  const weights = trained ? decodeWeights(trained.weights) : new Float32Array(ROWS * WIDTH);
  const games = trained && from === variantName(variant) ? trained.games : 0;
  return { learning: learningFrom(weights, trained?.games ?? 0), games, recent: [], trials: [] };
}

function dealsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

async function train(variant: Variant, flags: Flags, players: Players): Promise<void> {
  const { games, trials, fresh } = flags;
  const name = variantName(variant);
  const file = inProject(`.cache/train/${fileNameOf(variant)}${fresh ? '-fresh' : ''}.bin`);
  const run = readRun(file) ?? (await newRun(variant, flags));
  const { steady } = run.learning;
  const report = progress(name);
  const wins: number[] = [];
  while (run.games < games) {
    const deals = dealsFrom(FIRST_PRACTICE + run.games, ROUND);
    const played = await players.play({ kind: 'practice', variant: name, weights: steady, deals });
    learnRound(run, played.flat());
    wins.push(...played.map(([{ result }]) => result.win));
    const lately = wins.slice(-1000);
    report(run.games, games, `games, ${lately.reduce((sum, win) => sum + win)} of the last ${lately.length} won`);
    if (run.games >= games || wins.length % (ROUNDS_BETWEEN_SAVES * ROUND) === 0) writeRun(file, run);
  }
  const weights = encodeWeights(steady);
  while (run.trials.length < trials) {
    const deals = dealsFrom(FIRST_TRIAL + run.trials.length, Math.min(2 * ROUND, trials - run.trials.length));
    run.trials.push(...(await players.play({ kind: 'trial', variant: name, weights: decodeWeights(weights), deals })));
    report(run.trials.length, trials, `trials, ${run.trials.filter(({ won }) => won).length} won`);
    writeRun(file, run);
  }
  await writeWeights(variant, { games: run.games, calibration: fitCalibration(run.trials), weights });
}

const program: Command = new Command('train')
  .description('Trains the expert by self-play, and writes its weights to src/expert/weights.')
  .argument('<games...>', 'the games to train, one after another', gameArgument)
  .option('--rule <name=value>', 'a rule option', assignment, {})
  .addOption(new Option('--all-rules', 'every choice of options').default(false).conflicts('rule'))
  .option('--games <count>', 'how many games it is to have learned from in all', whole, 4000)
  .option('--trials <count>', 'how many games of the full expert its chances are then calibrated on', whole, 200)
  .option('--jobs <count>', 'how many cores play', whole, availableParallelism())
  .option('--fresh', 'start from no weights, as after a change to the features', false)
  .addOption(
    new Option('--from <rules>', 'start from the weights of other rules')
      .choices(Object.keys(TRAINED))
      .conflicts('fresh'),
  )
  .action(async (chosen: Game[], flags: Flags) => {
    const variants = chosen.flatMap((game) => {
      if (flags.allRules) return variantsOf(game);
      const variant = variantOf(game, flags.rule);
      return variant.ok ? variant.value : program.error(formatProblem(variant.error));
    });
    const players = new Players(flags.jobs);
    for (const variant of variants) await train(variant, flags, players);
    await players.close();
  });

await program.parseAsync();
