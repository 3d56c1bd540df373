import type { Board } from '../../core/model/board.ts';
import { builds } from '../../core/rules/build.ts';
import { isOpen } from '../../core/rules/facts.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { heuristicFor } from '../heuristics/family.ts';
import type { World } from '../world.ts';
import { Features } from './features.ts';
import { logit, type Network, type Value } from './network.ts';

export const WON: Value = { win: 1, progress: 1 };

/** Progress steers the play where a win is too remote or too sure to tell moves apart, and is learned with less noise. */
export function worthOf({ win, progress }: Value): number {
  return (win + progress) / 2;
}

/** The value of a game that ends here unwon: a card earns a third once seen, and the rest at home, or half of it in a run. */
export function valueOfLoss({ board, unseenCount }: World): Value {
  const { length } = board.variant.cards;
  return {
    win: 0,
    progress: (2 * (length - board.toClear) + cardsInRuns(board) + length - unseenCount) / (3 * length),
  };
}

function cardsInRuns(board: Board): number {
  const { run, build, tableauPiles } = board.variant;
  let count = 0;
  for (const pile of tableauPiles) {
    for (let index = 1; index < board.sizes[pile]; index++)
      if (builds(run ?? build, board.cardAt(pile, index - 1), board.cardAt(pile, index))) count++;
  }
  return count;
}

const tabulated = new WeakMap<Variant, Features[]>();

export interface Judgement {
  readonly network: Network;
  /** Whether it was learned under other rules. Then it ranks moves fairly, but its chances are not to be believed. */
  readonly borrowed: boolean;
}

/** What a point of a heuristic adds to a score. */
const HEURISTIC_WEIGHT = 0.01;
const BORROWED_PLAINNESS = 10;

/** A steadier measure to add to a network that knows little: one learned under other rules, or from a few long lines. */
function leaningFor(world: World, plainness: number): () => number {
  if (!isOpen(world.board.variant)) return plainness > 0 ? () => plainness * valueOfLoss(world).progress : () => 0;
  const heuristic = heuristicFor(world.board);
  return () => HEURISTIC_WEIGHT * heuristic.score();
}

/** Values a world, wherever it stands. */
export class Evaluator {
  readonly features: Features;
  /** How many positions it has valued: the measure that bounds the expert's work. */
  steps = 0;
  private readonly network: Network;
  private readonly world: World;
  private readonly leaning: () => number;

  /** `plainness` is what a whole game's plain progress adds to a score. */
  constructor(world: World, { network, borrowed }: Judgement, plainness = borrowed ? BORROWED_PLAINNESS : 0) {
    const { board } = world;
    this.world = world;
    this.network = network;
    this.leaning = leaningFor(world, plainness);
    const byBase = tabulated.get(board.variant) ?? [];
    tabulated.set(board.variant, byBase);
    this.features = byBase[board.dealtBase] ??= new Features(board);
  }

  /** Of the position on the board, given its value. On this scale a slip costs about as much in a good game as in a poor one. */
  scoreOf(value: Value): number {
    return logit(0.002 + 0.996 * worthOf(value)) + this.leaning();
  }

  score(): number {
    return this.scoreOf(this.world.board.won ? WON : this.value());
  }

  value(): Value {
    const { board, unseen } = this.world;
    const { features, network } = this;
    this.steps++;
    features.list(board, unseen);
    return network.valueOf(features.rows, features.count);
  }
}
