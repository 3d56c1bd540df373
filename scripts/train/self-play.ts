import { Board } from '../../src/core/model/board.ts';
import { faceOf } from '../../src/core/model/card.ts';
import type { Position } from '../../src/core/model/position.ts';
import { masked, unseenCards } from '../../src/core/play/seen.ts';
import { apply } from '../../src/core/rules/apply.ts';
import { deal } from '../../src/core/rules/deal.ts';
import { hasEndlessStock, type Variant } from '../../src/core/rules/variant.ts';
import { BRISK } from '../../src/expert/budget.ts';
import { Search } from '../../src/expert/search.ts';
import { movesOf, type Node } from '../../src/expert/trail.ts';
import { Evaluator, WON, valueOfLoss, type Judgement } from '../../src/expert/value/evaluator.ts';
import type { Value } from '../../src/expert/value/network.ts';
import { World, type Guess } from '../../src/expert/world.ts';
import { Random } from '../../src/solver/search/random.ts';
import { Memory } from '../../src/solver/store/memory.ts';
import { SolverTask } from '../../src/solver/task.ts';

/** Another line that could have been played, and where it would have led had the same cards turned up. */
export interface Rival {
  readonly end: Uint16Array;
  /** The end of the best line after it, or the result of the game. */
  readonly next: Uint16Array | Value;
}

/** A line that was played. Each position is held as its features. */
export interface Turn {
  readonly end: Uint16Array;
  readonly onTheWay: Uint16Array | null;
  readonly rival: Rival | null;
}

export interface Episode {
  readonly turns: readonly Turn[];
  readonly result: Value;
}

/** How often a rival is tried. */
const RIVALRY = 0.7;
/** Once every card is seen the solver plays, as it does for the expert, with this many positions. */
const SOLVER_NODES = 3000;
/** How often such an ending is played without it as well, for the network to learn about endings too. */
const PRACTICE = 0.25;

function stepsOf(node: Node): Node[] {
  return node.before ? [...stepsOf(node.before), node] : [];
}

class SelfPlay {
  readonly world: World;
  private readonly guess: Guess;
  private readonly judgement: Judgement;
  private evaluator: Evaluator;
  private readonly random: Random;
  private bestHome = 0;
  private isOver = false;

  constructor(start: Position, judgement: Judgement, random: Random) {
    const unseen = unseenCards(new Board(start));
    this.guess = unseen.map(faceOf);
    this.world = new World(masked(start, unseen));
    this.evaluator = new Evaluator(this.world, judgement);
    this.judgement = judgement;
    this.random = random;
    if (hasEndlessStock(start.variant)) this.world.revealStock(this.guess);
  }

  get result(): Value {
    return this.world.board.won ? WON : valueOfLoss(this.world);
  }

  playWhile(goesOn: () => boolean): Turn[] {
    const turns: Turn[] = [];
    while (!this.isOver && !this.world.board.won && goesOn()) {
      const turn = this.playTurn();
      if (turn) turns.push(turn);
    }
    return turns;
  }

  private playTurn(): Turn | null {
    const { world, random } = this;
    this.bestHome = Math.max(this.bestHome, world.board.home);
    // A heuristic takes note of the rotations left only when it is made.
    this.evaluator = new Evaluator(world, this.judgement);
    const search = new Search(world, this.evaluator, this.bestHome);
    const best = search.run(BRISK);
    this.isOver = !best || search.isHopeless;
    if (!best) return null;
    const others = search.ends.filter((node) => node !== best).sort((one, other) => other.score - one.score);
    const tries = others.length > 0 && best.value !== WON && random.fraction() < RIVALRY;
    // Mostly a close one, since those are the calls to get right, but the network must know a poor move too.
    const rival = tries ? this.tryRival(others[random.below(1 + random.below(others.length))]) : null;
    const steps = stepsOf(best);
    const chosen = steps.length > 1 ? steps[random.below(steps.length - 1)] : null;
    let onTheWay: Uint16Array | null = null;
    for (const node of steps) {
      for (const move of node.step) apply(world.board, move);
      if (node === chosen) onTheWay = this.features();
    }
    const end = this.features();
    world.reveal(this.guess);
    return { end, onTheWay, rival };
  }

  private tryRival(node: Node): Rival | null {
    const { world } = this;
    const { board, now } = world;
    for (const move of movesOf(node)) apply(board, move);
    const end = this.features();
    world.reveal(this.guess);
    // What follows the last card is for the solver to say.
    const isLast = world.unseenCount === 0 && this.guess.length > 0;
    const search = new Search(world, this.evaluator, Math.max(this.bestHome, board.home));
    const best = isLast || board.won ? null : search.run(BRISK);
    for (const move of best ? movesOf(best) : []) apply(board, move);
    const next = best && !board.won ? this.features() : this.result;
    world.rewind(now);
    return isLast ? null : { end, next };
  }

  private features(): Uint16Array {
    const { features } = this.evaluator;
    features.list(this.world.board, this.world.unseen);
    return features.rows.slice(0, features.count);
  }
}

/** Plays one deal as a rollout would. The first episode runs from the deal; a second may hold the ending alone. */
export function selfPlay(variant: Variant, judgement: Judgement, number: number): Episode[] {
  const random = new Random(number);
  const game = new SelfPlay(deal(variant, number), judgement, random);
  const { world } = game;
  const turns = game.playWhile(() => world.unseenCount > 0);
  const playOn = (before: readonly Turn[]): Episode => ({
    turns: [...before, ...game.playWhile(() => true)],
    result: game.result,
  });
  if (turns.length === 0 || world.unseenCount > 0 || world.board.won) return [playOn(turns)];
  const task = new SolverTask(world.board.position(), { memory: new Memory(16), aim: 'win' });
  const verdict = task.advance(SOLVER_NODES);
  task.release();
  if (verdict === 'unknown') return [playOn(turns)];
  const solved = { turns, result: verdict === 'winnable' ? WON : game.result };
  return random.fraction() < PRACTICE ? [solved, playOn([])] : [solved];
}
