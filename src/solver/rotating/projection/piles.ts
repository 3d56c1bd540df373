import { suitOf, type Face } from '../../../core/model/card.ts';
import { MemorySpent } from '../../store/memory.ts';
import type { Chains } from '../deadlock.ts';

/** A pile's number in a `PileTable`. */
export type PileId = number;

/** A pile with no card of the chosen suits. It can never get one, so it is as good as empty. */
export const EMPTY: PileId = 0;

// A pile is a list of faces and of these two, which no face equals.
/** One card of another suit. */
export const OTHER = 14;
/** Any number of cards of other suits, or none. */
const OTHERS = 15;

const MOST_PILES = 120_000;

function isFace(symbol: number): boolean {
  return symbol !== OTHER && symbol !== OTHERS;
}

/**
 * Drops the cards of other suits that make no difference. Since they may vanish once exposed, they matter only by
 * putting off the rotation that lifts a card, and so only among the bottom cards that the rotations left will reach.
 * Those at the exposed end may come and go, so their number is unknown.
 */
function simplified(symbols: readonly number[], rotations: number): number[] {
  let end = symbols.length;
  while (end > 0 && !isFace(symbols[end - 1])) end--;
  const kept: number[] = [];
  let height = 0;
  for (const symbol of symbols.slice(0, end)) {
    if (!isFace(symbol) && (height >= rotations || (symbol === OTHERS && kept.at(-1) === OTHERS))) continue;
    kept.push(symbol);
    if (symbol !== OTHERS) height++;
  }
  if (end > 0 && end < symbols.length && height < rotations && kept[0] !== OTHER) kept.push(OTHERS);
  return kept;
}

function mix(hash: number, symbol: number, factor: number): number {
  const product = Math.imul((hash ^ (hash >>> 15)) + symbol + 1, factor);
  const stirred = Math.imul(product ^ (product >>> 13), 0xc2b2ae35);
  return stirred ^ (stirred >>> 16);
}

/**
 * Numbers every pile that the searches of projections meet, and remembers what each change makes of it, so that a
 * position is a short list of numbers and a move is two look-ups. It is a trie, read from a pile's buried end.
 */
export class PileTable implements Chains {
  /** By pile, its highest card of the chosen suits. */
  readonly faces: Face[] = [0];
  /** By pile, what is left when that card has gone. */
  readonly beneath: PileId[] = [EMPTY];
  /** By pile, what is left when the cards of that card's suit have gone from its top. */
  readonly uncovered: PileId[] = [EMPTY];
  /** By pile, how many cards of the chosen suits it holds. */
  readonly counts: number[] = [0];
  /** By pile, the faces that the next rotations may lift at the earliest: a byte each, and 0 for another suit. */
  readonly lifted: number[] = [0];
  /** By pile, whether the next rotation can go two ways, since cards of other suits may or may not lie at the bottom. */
  readonly forks: boolean[] = [false];
  readonly lows: number[] = [0];
  readonly highs: number[] = [0];
  private readonly parents: PileId[] = [EMPTY];
  private readonly symbols: number[] = [0];
  private readonly bottoms: number[] = [0];
  private readonly heights: number[] = [0];
  private readonly children = new Map<number, PileId>();
  private readonly changes = new Map<number, PileId>();

  of(symbols: readonly number[], rotations: number): PileId {
    return simplified(symbols, rotations).reduce((pile, symbol) => this.child(pile, symbol), EMPTY);
  }

  /** The pile with that card put on its highest card of the chosen suits. */
  with(pile: PileId, face: Face): PileId {
    return this.child(this.symbols[pile] === OTHERS ? this.parents[pile] : pile, face);
  }

  /** The pile after a rotation that leaves that many. `fork` chooses, where it can go two ways. */
  rotated(pile: PileId, rotations: number, fork: number): PileId {
    const key = (pile << 8) | (rotations << 5) | fork;
    return this.changes.get(key) ?? this.remember(key, this.of(this.rotate(this.spell(pile), fork), rotations));
  }

  /** The pile as some of its suits see it. */
  projected(pile: PileId, rotations: number, suits: number): PileId {
    const key = (pile << 8) | (rotations << 5) | 16 | suits;
    const known = this.changes.get(key);
    if (known !== undefined) return known;
    const symbols = this.spell(pile).map((symbol) =>
      isFace(symbol) && !(suits & (1 << suitOf(symbol))) ? OTHER : symbol,
    );
    return this.remember(key, this.of(symbols, rotations));
  }

  private rotate([first, ...rest]: number[], fork: number): number[] {
    if (first !== OTHERS) return [...rest, first];
    return fork === 0 ? [OTHERS, ...rest, OTHERS] : this.rotate(rest, 0);
  }

  private remember(key: number, pile: PileId): PileId {
    this.changes.set(key, pile);
    return pile;
  }

  private spell(pile: PileId): number[] {
    const symbols: number[] = [];
    for (let at = pile; at !== EMPTY; at = this.parents[at]) symbols.push(this.symbols[at]);
    return symbols.reverse();
  }

  private child(parent: PileId, symbol: number): PileId {
    return this.children.get((parent << 6) | symbol) ?? this.add(parent, symbol);
  }

  private add(parent: PileId, symbol: number): PileId {
    const isCard = isFace(symbol);
    const beneath = isCard ? this.exposed(parent) : this.beneath[parent];
    const pile = this.symbols.length;
    if (pile >= MOST_PILES) throw new MemorySpent();
    const height = this.heights[parent];
    this.children.set((parent << 6) | symbol, pile);
    this.parents.push(parent);
    this.symbols.push(symbol);
    this.bottoms.push(parent === EMPTY ? symbol : this.bottoms[parent]);
    this.heights.push(symbol === OTHERS ? height : height + 1);
    this.faces.push(isCard ? symbol : this.faces[parent]);
    this.beneath.push(beneath);
    const isInRun = beneath !== EMPTY && suitOf(this.faces[beneath]) === suitOf(this.faces[pile]);
    this.uncovered.push(isInRun ? this.uncovered[beneath] : beneath);
    this.counts.push(this.counts[parent] + Number(isCard));
    this.lifted.push(this.lifted[parent] | (isCard && height < 4 ? symbol << (height * 8) : 0));
    // A single card comes to no other place for being rotated.
    this.forks.push(this.heights[pile] > 1 && this.bottoms[pile] === OTHERS);
    this.lows.push(mix(this.lows[parent], symbol, 0x85ebca6b));
    this.highs.push(mix(this.highs[parent], symbol, 0x7feb352d));
    return pile;
  }

  /** The pile with any cards of other suits at its exposed end counted as `simplified` counts them. */
  private exposed(pile: PileId): PileId {
    if (this.counts[pile] === 0) return EMPTY;
    if (isFace(this.symbols[pile])) return pile;
    return this.of(this.spell(pile), Infinity);
  }
}
