import { ACE, KING, QUEEN, faceOf, isRed, type Face } from '../../core/model/card.ts';
import type { Position } from '../../core/model/position.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { Stacks } from '../stacks/stacks.ts';
import type { Memory } from '../store/memory.ts';
import { WheelFaces } from './faces.ts';

export const REFILL_WEIGHTS = {
  // Each card in the waste, more for each rank that it is below a Queen, and more again for each card on top of it.
  wasteCard: 60,
  wasteLow: 2,
  wasteDepth: 0.08,
  // Each card in a pile, unless it is built on the one beneath, when it costs only `builtCard`.
  pileCard: 40,
  pileLow: 1.5,
  builtCard: 15,
  // A card above a lower one, more for each rank between them, and more if the lower must go home first.
  cover: 14,
  coverGap: 2,
  coverOwn: 30,
  /** Each rank of a pile's highest card, which delays its refill. */
  highest: 2,
  /** The rank that an Ace counts as: it goes home less readily than a Two. */
  aceRank: 6,
  /** Each doubling of the number of positions met with the same stage and bottom cards. */
  sameness: 50,
};

// What a slot tells of the cards at and beneath it, leaving out those that are built.
/** In sixteenths. */
const COST = 3;
/** On the tableau, the lowest and the highest of them. In the waste, how far all are below a Queen, in sixteenths. */
const LOWEST = 4;
const HIGHEST = 5;
/** Two words, with a bit for each face. */
const MET = 6;
const UNIT = 16;
const BUCKET_BITS = 14;

/** By rank, as a bit mask, the ranks that go before it to the same foundation. */
function earlierRanks({ rules }: Variant): Int32Array {
  const earlier = new Int32Array(KING + 1);
  for (const { base, size, build } of rules.foundations) {
    const [step] = build.steps;
    for (let index = 1, rank = Number(base); step !== 0 && index < size; index++, rank += step) {
      earlier[rank + step] = earlier[rank] | (1 << rank);
    }
  }
  return earlier;
}

/**
 * A wheel game's piles, scored in favour of a small waste and of piles that will empty soon. Its flag is 1 or 2 once a red
 * or a black card has started the foundation that alternates. It assumes `hasWheelRules`.
 */
export class WheelTable extends Stacks {
  readonly faces: WheelFaces;
  private readonly packSize: number;
  private readonly weights: typeof REFILL_WEIGHTS;
  /** How many positions have been scored, by a hash of their stage and bottom cards. */
  private readonly counts = new Int32Array(1 << BUCKET_BITS);
  private readonly ranks = Float64Array.from({ length: KING + 1 }, (_, rank) => rank);
  private readonly earlier: Int32Array;

  constructor(position: Position, memory: Memory, weights: typeof REFILL_WEIGHTS) {
    const { variant, piles } = position;
    super(position, memory);
    this.faces = new WheelFaces(variant);
    this.packSize = variant.cards.length;
    this.weights = weights;
    this.earlier = earlierRanks(variant);
    this.ranks[ACE] = weights.aceRank;
    for (const [first] of variant.foundationPiles.map((pile) => piles[pile]).filter((cards) => cards.length > 0)) {
      if (this.faces.colours[faceOf(first)]) this.flag = flagOf(first);
    }
    this.deal();
  }

  /** A count of cards in the stock, and then of cards out. */
  get stage(): number {
    return this.sizes[this.stock] > 0 ? this.packSize + this.sizes[this.stock] : this.cardsOut;
  }

  /** Whether a foundation would take a card that is not home. */
  hasHome(face: Face): boolean {
    const { copiesOut } = this;
    const colour = this.faces.colours[face];
    if (!colour) return copiesOut[this.faces.predecessors[face]] < copiesOut[face];
    let lead = 0;
    for (let index = 0; index < colour.own.length; index++) lead += copiesOut[colour.own[index]];
    for (let index = 0; index < colour.other.length; index++) lead -= copiesOut[colour.other[index]];
    return this.flag === 0 || (this.flag === flagOf(face) ? lead === 0 : lead > 0);
  }

  score(): number {
    const { slots, sizes, waste, counts } = this;
    // Positions with the same bottom cards mostly come from the same refills, and would crowd out all the others.
    let key = this.stage << 8;
    let cost = slots[this.topSlot(waste) + COST];
    for (let pile = 0; pile < waste; pile++) {
      if (sizes[pile] === 0) continue;
      cost += slots[this.topSlot(pile) + COST];
      key = Math.imul(key ^ (this.cardAt(pile, 0) & 63), 0x9e3779b1);
    }
    return cost / UNIT + this.weights.sameness * Math.log2(++counts[key >>> (32 - BUCKET_BITS)]);
  }

  protected describe(pile: number, under: number, at: number): void {
    const { slots, weights, ranks } = this;
    if (pile === this.stock) return;
    const face = slots[at] & 63;
    const rank = ranks[face & 15];
    if (pile === this.waste) {
      const lowness = (slots[at + LOWEST] = slots[under + LOWEST] + (QUEEN - rank) * UNIT);
      const own = weights.wasteCard + weights.wasteLow * (QUEEN - rank);
      slots[at + COST] = slots[under + COST] + own * UNIT + weights.wasteDepth * lowness;
      return;
    }
    for (let field = COST; field <= MET + 1; field++) slots[at + field] = slots[under + field];
    const isFirst = this.sizes[pile] === 0;
    if (!isFirst && (slots[under] & 63) === this.faces.bases[face]) {
      slots[at + COST] += weights.builtCard * UNIT;
      return;
    }
    const above = isFirst ? 0 : rank - ranks[slots[at + LOWEST]];
    const rise = rank - ranks[slots[at + HIGHEST]];
    const met = at + MET + (face >> 5);
    let cost = weights.pileCard + weights.pileLow * (QUEEN - rank);
    if (above > 0) cost += weights.cover + weights.coverGap * above;
    else slots[at + LOWEST] = face & 15;
    if (rise > 0) {
      cost += weights.highest * rise;
      slots[at + HIGHEST] = face & 15;
    }
    if ((slots[met] >>> (face & 16)) & this.earlier[face & 15]) cost += weights.coverOwn;
    slots[met] |= 1 << face;
    slots[at + COST] += cost * UNIT;
  }
}

export function flagOf(first: Face): number {
  return isRed(first) ? 1 : 2;
}
