import type { Chances } from '../../src/coach/puzzles/puzzle.ts';
import type { Move } from '../../src/core/model/move.ts';
import type { Position } from '../../src/core/model/position.ts';
import { Attempt } from '../../src/core/play/attempt.ts';
import { Expert } from '../../src/expert/expert.ts';
import type { Model } from '../../src/expert/model.ts';
import { rollOut, shufflesFor } from '../../src/expert/rollout.ts';
import { meanOf, standardError } from '../../src/expert/statistics.ts';
import { Evaluator } from '../../src/expert/value/evaluator.ts';
import { World } from '../../src/expert/world.ts';
import { Random } from '../../src/solver/search/random.ts';
import { turnsUp } from './tempting.ts';

/** A seed for each sample, so that none repeats the luck of the one before. */
export const SEEDS = { screening: 1, confirming: 2, verifying: 3 };

/** Most of a won game's moves come after it is as good as won. */
const SURE = 0.97;

/** The move, and the expert's best way on from it as far as the next card turned up. */
export function lineFrom(model: Model, start: Position, moves: readonly Move[]): Move[] {
  const before = new Attempt(start);
  before.play(moves.slice(0, -1));
  const isOver = turnsUp(before.position, moves[moves.length - 1]);
  return [...moves, ...(isOver ? [] : new Expert(model).line({ start, moves }))];
}

/** Plays two lines to the end of the game, both on the same shuffles of the cards that the position does not show. */
export class Trial {
  private readonly world: World;
  private readonly evaluator: Evaluator;
  private readonly lines: readonly (readonly Move[])[];
  private readonly random: Random;
  private readonly wins: [better: number[], obvious: number[]] = [[], []];

  constructor(model: Model, position: Position, better: readonly Move[], obvious: readonly Move[], seed: number) {
    this.world = new World(new Attempt(position).seen);
    this.evaluator = new Evaluator(this.world, model);
    this.lines = [better, obvious];
    this.random = new Random(seed);
  }

  get chances(): Chances {
    return [meanOf(this.wins[0]), meanOf(this.wins[1])];
  }

  get gap(): number {
    return meanOf(this.gaps);
  }

  /** One standard error of the gap. */
  get noise(): number {
    return standardError(this.gaps);
  }

  /** Goes on until there have been that many shuffles. */
  upTo(shuffles: number): this {
    while (this.wins[0].length < shuffles) {
      const [guess] = shufflesFor(this.world, 1, this.random);
      for (const [index, line] of this.lines.entries())
        this.wins[index].push(rollOut(this.world, this.evaluator, guess, line, Infinity, SURE).win);
    }
    return this;
  }

  private get gaps(): number[] {
    return this.wins[0].map((win, index) => win - this.wins[1][index]);
  }
}
