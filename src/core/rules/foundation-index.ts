import type { Board } from '../model/board.ts';
import { FACES, SUITS, faceOf, makeCard, type Face } from '../model/card.ts';
import { baseRank } from './refusal.ts';
import { foundationAt, type Variant } from './variant.ts';

/** No card has this face, so it can stand for an empty foundation. */
const EMPTY = 0;

function pack(faces: readonly Face[]): number {
  return faces.reduce((packed, face) => (packed << 8) | face, 0);
}

/** The cards of one suit in the order in which they go home, and the foundations that take them. */
export interface Sequence {
  readonly faces: Uint8Array;
  readonly piles: number[];
}

/** What the foundations would take next, worked out in one pass for those that ask about many cards. */
export class FoundationIndex {
  /** By face, how many foundations would take it. */
  readonly places = new Uint8Array(FACES);
  /** By face, the first of them, where there is one. */
  readonly first = new Uint8Array(FACES);
  /** One for each different card that starts a foundation built in suit. */
  readonly sequences: Sequence[] = [];
  /** By face: its sequence, and how many cards go home before it. Of use only where no face is in two. */
  readonly sequenceOf = new Uint8Array(FACES);
  readonly placeOf = new Uint8Array(FACES);
  private readonly words = new Int32Array(this.places.buffer);
  /** At `pile * FACES + face`, the faces that may follow it there, a byte each. */
  private readonly followers = new Int32Array(64 * FACES);
  private readonly fullSizes = new Uint8Array(64);
  private variant: Variant | null = null;
  private dealtBase = 0;

  survey(board: Board): void {
    const { variant, sizes } = board;
    const { words, places, first, followers, fullSizes } = this;
    if (variant !== this.variant || board.dealtBase !== this.dealtBase) this.tabulate(board);
    for (let index = 0; index < words.length; index++) words[index] = 0;
    for (let ordinal = variant.foundationPiles.length - 1; ordinal >= 0; ordinal--) {
      const pile = variant.foundationPiles[ordinal];
      if (sizes[pile] === fullSizes[pile]) continue;
      const top = sizes[pile] > 0 ? faceOf(board.exposed(pile)) : EMPTY;
      for (let faces = followers[pile * FACES + top]; faces !== 0; faces >>= 8) {
        places[faceOf(faces)]++;
        first[faceOf(faces)] = pile;
      }
    }
  }

  /**
   * How many cards the foundation that is furthest behind must take before this face; negative if all have it. Each
   * foundation must have a suit of its own. One survey of any position of the deal is enough for this and `sequences`.
   */
  wait({ sizes }: Board, face: Face): number {
    const { piles } = this.sequences[this.sequenceOf[face]];
    let least = sizes[piles[0]];
    for (let index = 1; index < piles.length; index++) least = Math.min(least, sizes[piles[index]]);
    return this.placeOf[face] - least;
  }

  private tabulate(board: Board): void {
    this.sequences.length = 0;
    this.variant = board.variant;
    this.dealtBase = board.dealtBase;
    for (const pile of board.variant.foundationPiles) {
      const { group, suit, build } = foundationAt(board.variant, pile);
      const starters = (suit === 'any' ? SUITS : [suit]).map((own) => makeCard(baseRank(board, pile), own));
      this.followers.set(build.followers.map(pack), pile * FACES);
      this.followers[pile * FACES + EMPTY] = pack(starters);
      this.fullSizes[pile] = group.size;
      if (group.build.suit === 'same') for (const starter of starters) this.addToSequence(board, pile, starter);
    }
  }

  private addToSequence({ variant }: Board, pile: number, starter: Face): void {
    const known = this.sequences.find(({ faces }) => faces[0] === starter);
    if (known) {
      known.piles.push(pile);
      return;
    }
    const { group, build } = foundationAt(variant, pile);
    const faces = new Uint8Array(group.size);
    for (let place = 0, face = starter; place < group.size; place++, face = build.followers[face]?.[0]) {
      faces[place] = face;
      this.sequenceOf[face] = this.sequences.length;
      this.placeOf[face] = place;
    }
    this.sequences.push({ faces, piles: [pile] });
  }
}
