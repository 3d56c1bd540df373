import type { Board } from '../core/model/board.ts';
import { DRAW, countOf, destinationOf, isCardMove, makeMove, sourceOf, type Move } from '../core/model/move.ts';
import { askAfter } from '../core/play/questions.ts';
import { apply } from '../core/rules/apply.ts';
import { LEGAL } from '../core/rules/refusal-codes.ts';
import { refusalOf } from '../core/rules/refusal.ts';
import { budgetFor, horizonOf, type Effort } from './budget.ts';
import type { Model } from './model.ts';
import type { MoveOdds } from './odds.ts';
import { PRIOR, guessesFor, rollOut, usefulGuesses } from './rollout.ts';
import { Search } from './search.ts';
import { movesOf } from './trail.ts';
import { isFirstPass, type Situation } from './situation.ts';
import { meanOf, standardError } from './statistics.ts';
import { calibrated, circumstancesOf, termsOf, type Circumstances } from './value/calibration.ts';
import { Evaluator } from './value/evaluator.ts';
import { NOWHERE, type Guess, type World } from './world.ts';

/** The steps for rolling out the recommended line, and for all the others together. */
const STEPS: Readonly<Record<Effort, { own: number; others: number }>> = {
  quick: { own: 0, others: 0 },
  full: { own: 2000, others: 10_000 },
};
/** Up to this many other moves each get as long a search as the recommended one had. */
const FEW_MOVES = 2;
const FEWEST_GUESSES = 6;
/** The network's error in comparing two lines, as a share of the spread of a game's result. */
const MODEL_ERROR: Readonly<Record<Effort, number>> = { quick: 0.08, full: 0.05 };

/** Whether going through the stock leads back to this very position. */
function drawsComeRound({ variant, sizes }: Board): boolean {
  const { stock } = variant.rules;
  return stock?.to === 'waste' && stock.passes === 'unlimited' && sizes[variant.waste] % stock.count === 0;
}

/** A line's chance under brisk play, and the rollouts behind it. */
interface Sample {
  readonly opinion: number;
  readonly wins: readonly number[];
}

/** Estimates the chance of the recommended line, and of other moves beside it on the same guesses. */
export class Estimates {
  /** Of the recommended line. */
  readonly chance: number;
  readonly noise: number;
  private readonly world: World;
  private readonly situation: Situation;
  private readonly model: Model;
  private readonly effort: Effort;
  private readonly circumstances: Circumstances;
  private readonly evaluator: Evaluator;
  private readonly recommended: readonly Move[];
  private readonly guesses: Guess[] = [];
  private readonly own: Sample;
  /** The recommended line's chance before calibration. */
  private readonly brisk: number;
  private readonly horizon: number;
  private readonly stepsPerGuess: number;
  /** Whether the network knows such positions: it was trained on these rules, and with an endless stock in view. */
  private readonly trusts: boolean;
  /** By the key of a line's end. */
  private readonly samples = new Map<number, Sample>();

  constructor(world: World, situation: Situation, model: Model, effort: Effort, recommended: readonly Move[]) {
    this.world = world;
    this.situation = situation;
    this.model = model;
    this.effort = effort;
    this.circumstances = circumstancesOf(situation.seen, effort);
    this.recommended = recommended;
    this.evaluator = new Evaluator(world, model);
    this.trusts = world.unseenCount === 0 || !(model.borrowed || isFirstPass(situation.seen));
    // A borrowed network's chances mean little, so the results of whole games stand in for them.
    this.horizon = model.borrowed ? Infinity : horizonOf(world.board.variant);
    const wins: number[] = [];
    const fewest = this.trusts && effort === 'quick' ? 0 : FEWEST_GUESSES;
    const most = world.unseenCount === 0 || recommended.length === 0 ? 0 : usefulGuesses(world, this.horizon);
    for (const guess of guessesFor(world)) {
      if (wins.length === most || (wins.length >= fewest && this.evaluator.steps >= STEPS[effort].own)) break;
      this.guesses.push(guess);
      wins.push(this.rollOut(guess, recommended));
    }
    this.stepsPerGuess = 1 + this.evaluator.steps / Math.max(1, wins.length);
    this.own = { opinion: this.opinionOf(recommended), wins };
    this.samples.set(this.keyAfter(recommended), this.own);
    this.brisk = this.meanOf(this.own, wins.length);
    this.chance = this.calibrated(this.brisk);
    this.noise = this.noiseOf(wins, this.brisk);
  }

  /** Of one move among that many which are asked about. */
  of(move: Move, among: number): Omit<MoveOdds, 'move'> {
    const { own, guesses, chance, effort } = this;
    if (this.canBeTakenBack(move)) return { chance, noise: 0, exact: false, line: [move] };
    const line = this.lineFrom(move, among <= FEW_MOVES ? effort : 'quick');
    const affordable = Math.floor(STEPS[effort].others / among / this.stepsPerGuess);
    const count = Math.min(guesses.length, this.trusts ? affordable : Math.max(affordable, FEWEST_GUESSES));
    const key = this.keyAfter(line);
    const sample = this.samples.get(key) ?? {
      opinion: this.opinionOf(line),
      wins: guesses.slice(0, count).map((guess) => this.rollOut(guess, line)),
    };
    this.samples.set(key, sample);
    const gaps = sample.wins.map((win, index) => win - own.wins[index]);
    const brisk = this.brisk + this.meanOf(sample, gaps.length) - this.meanOf(own, gaps.length);
    const its = this.calibrated(line.length > 0 ? brisk : 0);
    const noise = this.noiseOf(gaps, (brisk + this.brisk) / 2);
    return { chance: its, noise, exact: false, line: line.length > 0 ? line : [move] };
  }

  private calibrated(brisk: number): number {
    return calibrated(this.model.calibration, termsOf(brisk, this.circumstances));
  }

  /** Of a chance under brisk play that rests on those rollouts, once it is calibrated. */
  private noiseOf(values: readonly number[], brisk: number): number {
    const chance = this.calibrated(brisk);
    const error = values.length > 0 ? standardError(values) : 0;
    const sampling = (this.calibrated(brisk + error) - this.calibrated(brisk - error)) / 2;
    // A few whole rollouts that all end alike show no spread, though there may well be some.
    const usual = MODEL_ERROR[values.length > 0 ? this.effort : 'quick'];
    const share = this.model.borrowed ? 1 / Math.sqrt(1 + values.length) : usual;
    return Math.sqrt(sampling * sampling + share * share * Math.max(0.04, chance * (1 - chance)));
  }

  /** The network's opinion and the first `count` rollouts, taken together. */
  private meanOf({ opinion, wins }: Sample, count: number): number {
    if (count === 0) return opinion;
    const prior = this.trusts ? PRIOR : 0;
    return (prior * opinion + count * meanOf(wins.slice(0, count))) / (prior + count);
  }

  private rollOut(guess: Guess, line: readonly Move[]): number {
    return rollOut(this.world, this.evaluator, guess, line, this.horizon).win;
  }

  private opinionOf(line: readonly Move[]): number {
    const { world } = this;
    if (line.length === 0) return 0;
    return askAfter(world.board, line, () => (world.board.won ? 1 : this.evaluator.value().win));
  }

  private keyAfter(line: readonly Move[]): number {
    return askAfter(this.world.board, line, () => this.world.hasher.key());
  }

  /** Empty where no progress can follow the move. */
  private lineFrom(move: Move, effort: Effort): readonly Move[] {
    const { world, evaluator, situation, recommended } = this;
    // A search needs to know the stock, which each rollout does.
    if (isFirstPass(situation.seen)) return [move];
    const search = new Search(world, evaluator, situation.bestHome);
    const best = search.runAfter([move], recommended, budgetFor(world.board.variant, effort));
    if (best) return movesOf(best);
    // A search that was cut short is no reason to think the game lost.
    return search.isHopeless || recommended.length === 0 ? [] : [move];
  }

  private canBeTakenBack(move: Move): boolean {
    const { world } = this;
    const { board, hasher } = world;
    if (!isCardMove(move)) return move === DRAW && drawsComeRound(board) && !isFirstPass(this.situation.seen);
    const back = makeMove(destinationOf(move), sourceOf(move), countOf(move));
    const key = hasher.key();
    return askAfter(board, [move], () => {
      if (world.turnedUp() !== NOWHERE || refusalOf(board, back) !== LEGAL) return false;
      apply(board, back);
      return hasher.key() === key;
    });
  }
}
