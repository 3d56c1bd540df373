import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { builds } from '../../core/rules/build.ts';
import { ACE, FACES, KING, SUITS, faceOf, makeCard, type Suit } from '../../core/model/card.ts';
import type { Variant } from '../../core/rules/variant.ts';
import type { Heuristic } from '../search/heuristic.ts';
import { jitter } from '../search/jitter.ts';
import { varied, weightsFor } from '../weights.ts';
import { SuitFoundations } from './ends.ts';

export const STAGE_WEIGHTS = {
  // Each card not home, and each that lies on one that it could not be built on.
  stageCard: 24,
  stageBreak: 14,
  /** Taken off for the square of each foundation's size: one that runs ahead opens ranks that the others cannot. */
  lead: 0.4,
  // Each card above the nearest copy of one that a foundation needs next, and the part of that for each card after.
  nextDepth: 4,
  laterDepth: 0.4,
  stepCost: 1.5,
  crowding: 0.2,
  /** How many nodes pass before the first fresh start. */
  stageRound: 10_000,
  // Each round varies every weight by a part, and each face's two costs by a part of their own.
  variety: 0.3,
  faceVariety: 0.3,
};

const ROUND_GROWTH = 1.05;
const DEEPEST = 6;
const CARDS_AHEAD = 3;

const depths = new Uint8Array(FACES);

function depthOf(rank: number, suit: number): number {
  return rank < ACE || rank > KING ? 0 : depths[makeCard(rank, suit as Suit)];
}

/** Favours cards home, piles in sequence and needed cards near the top. */
export class RotationHeuristic implements Heuristic {
  readonly stepCost: number;
  readonly crowding: number;
  readonly restarts: { nodes: number; growth: number };
  private readonly usual: typeof STAGE_WEIGHTS;
  private weights: typeof STAGE_WEIGHTS;
  private readonly cardCosts = new Int32Array(FACES);
  private readonly breakCosts = new Int32Array(FACES);
  private readonly foundations: SuitFoundations;

  constructor(variant: Variant) {
    this.weights = this.usual = weightsFor(variant, STAGE_WEIGHTS);
    this.foundations = new SuitFoundations(variant);
    this.stepCost = this.usual.stepCost;
    this.crowding = this.usual.crowding;
    this.restarts = { nodes: this.usual.stageRound, growth: ROUND_GROWTH };
  }

  begin(round: number): void {
    const vary = jitter(round);
    const weights = (this.weights = varied(this.usual, vary, this.usual.variety));
    for (let face = 0; face < FACES; face++) {
      this.cardCosts[face] = weights.stageCard * (1 + vary() * weights.faceVariety);
      this.breakCosts[face] = weights.stageBreak * (1 + vary() * weights.faceVariety);
    }
  }

  score(board: Board): number {
    const { lead, nextDepth, laterDepth } = this.weights;
    let score = this.scorePiles(board);
    for (let suit = 0; suit < SUITS.length; suit++) {
      const up = this.foundations.up(board, suit);
      const down = this.foundations.down(board, suit);
      score -= lead * ((up - ACE) * (up - ACE) + (KING - down) * (KING - down));
      for (let ahead = 1, weight = nextDepth; ahead <= CARDS_AHEAD; ahead++, weight *= laterDepth) {
        score += weight * (depthOf(up + ahead, suit) + depthOf(down - ahead, suit));
      }
    }
    return score;
  }

  /** Also notes how deep each face lies. */
  private scorePiles({ cards, sizes, variant }: Board): number {
    const { cardCosts, breakCosts } = this;
    let score = 0;
    depths.fill(DEEPEST);
    for (const pile of variant.tableauPiles) {
      const start = pile << PILE_BITS;
      for (let at = start + sizes[pile] - 1, depth = 0; at >= start; at--, depth++) {
        const face = faceOf(cards[at]);
        if (depth < depths[face]) depths[face] = depth;
        score += cardCosts[face];
        if (at > start && !builds(variant.build, cards[at - 1], face)) score += breakCosts[face];
      }
    }
    return score;
  }
}
