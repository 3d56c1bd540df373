import { PILE_BITS, type Board } from '../../core/board.ts';
import { builds } from '../../core/build.ts';
import { ACE, FACES, KING, SUITS, faceOf, makeCard, type Suit } from '../../core/card.ts';
import type { Guide } from '../best-first.ts';
import type { Variant } from '../../core/variant.ts';
import { jitter } from '../jitter.ts';
import { varied, weightsFor } from '../weights.ts';
import { Ends } from './ends.ts';

export const STAGE_WEIGHTS = {
  // Each card not home, and each that lies on one that it could not be built on.
  stageCard: 14,
  stageBreak: 12,
  // Each card above the nearest copy of one that a foundation needs next, and of the one after.
  nextDepth: 2.5,
  laterDepth: 0.8,
  /** How deep a pile's bottom card counts while a rotation could bring it up. */
  bottomDepth: 3,
  stepCost: 1,
  crowding: 0.5,
  /** How many nodes pass before the first fresh start, which varies the costs by a part and each face's break by a sum. */
  stageRound: 10_000,
  variety: 0.3,
  faceVariety: 5,
};

const ROUND_GROWTH = 1.05;
const DEEPEST = 12;

const depths = new Uint8Array(FACES);

/** Favours cards home, piles in sequence and needed cards near the top. A stage is a count of rotations left. */
export class RotationGuide implements Guide {
  readonly stepCost: number;
  readonly crowding: number;
  readonly restarts: { nodes: number; growth: number };
  private readonly usual: typeof STAGE_WEIGHTS;
  private weights: typeof STAGE_WEIGHTS;
  private readonly breakCosts = new Float64Array(FACES);
  private ends: Ends | null = null;

  constructor(variant: Variant) {
    this.weights = this.usual = weightsFor(variant, STAGE_WEIGHTS);
    this.stepCost = this.usual.stepCost;
    this.crowding = this.usual.crowding;
    this.restarts = { nodes: this.usual.stageRound, growth: ROUND_GROWTH };
  }

  begin(round: number): void {
    const vary = jitter(round);
    const weights = (this.weights = varied(this.usual, vary, this.usual.variety));
    for (let face = 0; face < FACES; face++) this.breakCosts[face] = weights.stageBreak + vary() * weights.faceVariety;
  }

  stage(board: Board): number {
    return board.rotations;
  }

  score(board: Board): number {
    const { weights, breakCosts } = this;
    const { cards, sizes, variant } = board;
    const bottom = board.rotations > 0 ? Math.round(weights.bottomDepth) : DEEPEST;
    let score = -board.home * weights.stageCard;
    depths.fill(DEEPEST);
    for (let pile = variant.firstTableau; pile < sizes.length; pile++) {
      const start = pile << PILE_BITS;
      const last = start + sizes[pile] - 1;
      for (let at = last; at >= start; at--) {
        const face = faceOf(cards[at]);
        const depth = at > start ? last - at : Math.min(last - at, bottom);
        if (depth < depths[face]) depths[face] = depth;
        if (at > start && !builds(variant.build, cards[at - 1], face)) score += breakCosts[face];
      }
    }
    const ends = (this.ends ??= new Ends(board));
    for (let suit = 0; suit < SUITS.length; suit++) {
      const up = ends.up(suit);
      const down = ends.down(suit);
      score += weights.nextDepth * (depthOf(up + 1, suit) + depthOf(down - 1, suit));
      score += weights.laterDepth * (depthOf(up + 2, suit) + depthOf(down - 2, suit));
    }
    return score;
  }
}

function depthOf(rank: number, suit: number): number {
  return rank < ACE || rank > KING ? 0 : depths[makeCard(rank, suit as Suit)];
}
