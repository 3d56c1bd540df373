import type { Board } from './board.ts';
import { FACES, SUITS, faceOf, makeCard, type Face, type Suit } from './card.ts';
import { baseRank } from './refusal.ts';
import { foundationAt } from './variant.ts';

/** What the foundations would take next, worked out in one pass for those that ask about many cards. */
export class Homes {
  /** By face, how many foundations would take it. */
  readonly places = new Uint8Array(FACES);
  /** By face, the first of them, where there is one. */
  readonly first = new Uint8Array(FACES);
  private readonly words = new Int32Array(this.places.buffer);

  survey(board: Board): void {
    const { variant, sizes } = board;
    const { words } = this;
    for (let index = 0; index < words.length; index++) words[index] = 0;
    for (let pile = variant.firstTableau - 1; pile >= variant.firstFoundation; pile--) {
      const { group, suit, build } = foundationAt(variant, pile);
      if (sizes[pile] === group.size) continue;
      if (sizes[pile] > 0) {
        const faces = build.followers[faceOf(board.exposed(pile))];
        for (let index = 0; index < faces.length; index++) this.add(faces[index], pile);
      } else if (suit !== 'any') {
        this.add(makeCard(baseRank(board, pile), suit), pile);
      } else {
        for (let any = 0; any < SUITS.length; any++) this.add(makeCard(baseRank(board, pile), any as Suit), pile);
      }
    }
  }

  private add(face: Face, pile: number): void {
    this.places[face]++;
    this.first[face] = pile;
  }
}
