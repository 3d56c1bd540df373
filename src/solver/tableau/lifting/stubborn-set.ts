// Most actions have nothing to do with each other, and trying them in every order is what makes the search large. A
// stubborn set is a few actions that are enough to try. It starts from one that every win takes: a foundation's next
// card going home. For each of its actions that cannot be taken yet, it has some of which one must come first. For each
// that can, it has all whose base, gap or exposed card that one might use up. Then the first action of the set that a
// win takes can be taken now, and spoils nothing that the win did before it.

import { FACES, KING, faceOf, makeCard, rankOf, suitOf, SUITS, type Face } from '../../../core/model/card.ts';
import { HOME, NO_CARD, baseOf, followerOf, likeOf, type LiftingRelaxation } from './relaxation.ts';

export class StubbornSet {
  private readonly game: LiftingRelaxation;
  /** By action, the number of the last set that had it. */
  private readonly members = new Int32Array(HOME + FACES);
  private readonly pending: number[] = [];
  private number = 0;

  constructor(game: LiftingRelaxation) {
    this.game = game;
  }

  /** The actions that can be taken now, of the set that has the fewest. None means that the game is lost. */
  smallest(): number[] {
    const { game } = this;
    const next = SUITS.filter((suit) => game.height(suit) < KING).map((suit) => makeCard(game.height(suit) + 1, suit));
    // Once all that builds on a card is home, nothing can need it.
    const safe = next.find(
      (face) => game.isHome(followerOf(face)) && game.isHome(likeOf(followerOf(face))) && game.canGoHome(face),
    );
    if (safe !== undefined) return [safe + HOME];
    let fewest = null as number[] | null;
    for (const face of next) fewest = this.grow(face + HOME, fewest?.length ?? Infinity) ?? fewest;
    return fewest ?? [];
  }

  /** Every action that can be taken now. */
  all(): number[] {
    const { game } = this;
    const ready: number[] = [];
    for (let face = 0; face < FACES; face++) {
      if (!game.hasLeft(face) && game.isLiftable(face) && game.canSettle(face)) ready.push(face);
      if (rankOf(face) <= KING && game.canGoHome(face)) ready.push(face + HOME);
    }
    return ready;
  }

  /** Null once it has `limit` actions that can be taken. */
  private grow(first: number, limit: number): number[] | null {
    const { pending } = this;
    const ready: number[] = [];
    this.number++;
    pending.length = 0;
    this.add(first);
    for (let index = 0; index < pending.length && ready.length < limit; index++) {
      const action = pending[index];
      if (action >= HOME ? this.followHome(faceOf(action)) : this.followSettling(action)) ready.push(action);
    }
    return ready.length < limit ? ready : null;
  }

  /** An action that has been taken, or has no card, can never come. */
  private add(action: number): void {
    const face = faceOf(action);
    const isPast = action >= HOME ? this.game.isHome(face) : rankOf(face) === 0 || this.game.hasLeft(face);
    if (isPast || this.members[action] === this.number) return;
    this.members[action] = this.number;
    this.pending.push(action);
  }

  private addLeaving(face: Face): void {
    if (face === NO_CARD) return;
    this.add(face);
    this.add(face + HOME);
  }

  /** All that could expose this card or its like. */
  private addExposing(face: Face): void {
    const { game } = this;
    const follower = followerOf(face);
    this.addLeaving(game.pinnerOf(face));
    this.addLeaving(game.pinnerOf(likeOf(face)));
    if (game.isSettled(follower)) this.add(follower + HOME);
    if (game.isSettled(likeOf(follower))) this.add(likeOf(follower) + HOME);
  }

  /** All that needs this card or its like to be exposed. */
  private addRivals(face: Face): void {
    this.add(face + HOME);
    this.add(likeOf(face) + HOME);
    this.add(followerOf(face));
    this.add(likeOf(followerOf(face)));
  }

  /** Adds what the action calls for, and returns whether it can be taken now. */
  private followHome(face: Face): boolean {
    const { game } = this;
    const next = makeCard(game.height(suitOf(face)) + 1, suitOf(face));
    if (game.pinnerOf(face) !== NO_CARD && (face === next || this.hasLeaving(game.pinnerOf(face))))
      this.addLeaving(game.pinnerOf(face));
    else if (face !== next) this.add(next + HOME);
    else if (!game.isExposed(face)) this.addExposing(face);
    else {
      this.addRivals(face);
      return true;
    }
    return false;
  }

  private hasLeaving(face: Face): boolean {
    return this.members[face] === this.number && this.members[face + HOME] === this.number;
  }

  private followSettling(face: Face): boolean {
    const { game } = this;
    if (!game.isLiftable(face)) {
      this.addLeaving(game.pinnerOf(face));
      return false;
    }
    const isReady = game.canSettle(face);
    if (rankOf(face) === KING) {
      for (let king = KING; king < FACES; king += 16)
        if (isReady || game.isSettled(king)) this.add(isReady ? king : king + HOME);
      if (!isReady) for (const lowest of game.lowest) if (!game.hasLeft(lowest)) this.addLeaving(lowest);
    } else if (isReady) this.addRivals(baseOf(face));
    else {
      this.addExposing(baseOf(face));
      // The only base may be the end of its own pile, which any card between could carry away.
      if (game.isExposed(baseOf(face))) {
        for (let upper = game.pinnerOf(face); upper !== NO_CARD; upper = game.pinnerOf(upper)) this.addLeaving(upper);
      }
    }
    return isReady;
  }
}
