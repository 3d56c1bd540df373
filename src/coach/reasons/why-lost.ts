import { Board } from '../../core/model/board.ts';
import { faceOf, identityOf, isFaceDown, suitOf, type Card, type Suit } from '../../core/model/card.ts';
import { isWon, type Position } from '../../core/model/position.ts';
import { FoundationIndex } from '../../core/rules/foundation-index.ts';
import { NO_PILE, foundationAt, isTableau, pilesOf } from '../../core/rules/variant.ts';
import { lostSuits } from '../../solver/rotating/lost-suits.ts';
import { findDeadlock } from './deadlock.ts';
import type { Reason } from './reason.ts';
import { surveyLines, type Fates } from './survey.ts';

/** How many positions a survey of the whole table may look at. One of a few suits gets a tenth of that. */
const USUAL_LIMIT = 40_000;
/** A deadlock with a card in every pile is hard to take in, past this many, so a simpler reason is looked for first. */
const FEW_CARDS = 2;

/**
 * Whether taking whole suits off the piles can only help the rest: cards move singly and in suit, and there is no gap,
 * rotation or other kind of pile through which the suits could act on one another, except by covering.
 */
function suitsOnlyCover({ variant: { rules }, rotations }: Position): boolean {
  const { tableau, foundations } = rules;
  return (
    rotations === 0 &&
    rules.piles.every(({ kind }) => kind === 'tableau' || kind === 'foundation') &&
    tableau.take === 'exposed' &&
    tableau.gap === 'nothing' &&
    [tableau, ...foundations].every(({ build }) => build.suit === 'same') &&
    foundations.every(({ accept, suits }) => accept === 'next-card' && !suits.includes('any'))
  );
}

function withOnly(position: Position, suits: readonly Suit[]): Position {
  const { variant, piles } = position;
  const kept = (cards: readonly Card[]): Card[] => cards.filter((card) => suits.includes(suitOf(card))).map(identityOf);
  return { ...position, piles: piles.map((cards, pile) => (isTableau(variant, pile) ? kept(cards) : cards)) };
}

/** By face, how many cards must go home before it can; Infinity for a face that no foundation is waiting for. */
function waitsOf(position: Position): (card: Card) => number {
  const index = new FoundationIndex();
  index.survey(new Board(position));
  const waits = new Map<number, number>();
  index.places.forEach((places, first) => {
    if (places === 0) return;
    const { followers } = foundationAt(position.variant, index.first[first]).build;
    for (let face = first, wait = 0; face !== undefined && wait < (waits.get(face) ?? Infinity); wait++) {
      waits.set(face, wait);
      face = followers[face][0];
    }
  });
  return (card) => waits.get(faceOf(card)) ?? Infinity;
}

/** Of the cards under one that never moves, that which the foundations need soonest. A face-up one is easier to see. */
function buriedCard(position: Position, { moved }: Fates): Reason | null {
  const { variant, piles, rotations } = position;
  const waitOf = waitsOf(position);
  const found = [...variant.tableauPiles, ...pilesOf(variant, 'reserve')].flatMap((pile) => {
    const cards = piles[pile];
    const top = cards.findLastIndex((card) => !moved.has(identityOf(card)));
    // A card that a rotation can bring to the front is uncovered without the one above it moving.
    return cards.slice(rotations, Math.max(top, 0)).map((card, at) => {
      const cost = waitOf(card) * 4 + (isFaceDown(card) ? 2 : 0) + (top - rotations - at) / 8;
      return { card, under: cards[top], cost };
    });
  });
  const [best] = found.sort((one, other) => one.cost - other.cost || 0);
  return best ? { kind: 'buried', card: best.card, under: best.under } : null;
}

function unreachableCard(position: Position, { moved }: Fates): Reason | null {
  const { variant, piles } = position;
  // A card that a draw or a refill may lay on the tableau has left the stock without a move of its own.
  if (variant.waste === NO_PILE || variant.refillFrom.some((pile) => pile !== variant.reserve)) return null;
  const waitOf = waitsOf(position);
  const card = [...piles[variant.waste], ...piles[variant.stock]].find(
    (each) => waitOf(each) === 0 && !moved.has(identityOf(each)),
  );
  return card === undefined ? null : { kind: 'out-of-reach', card };
}

function tangleOf(position: Position, suits: readonly Suit[], limit: number): Reason | null {
  const part = withOnly(position, suits);
  const loose = position.variant.tableauPiles
    .flatMap((pile) => position.piles[pile])
    .filter((card) => suits.includes(suitOf(card)));
  const fates = loose.length > 0 ? surveyLines(part, limit) : null;
  if (!fates) return null;
  return (
    buriedCard(part, fates) ?? {
      kind: 'tangle',
      staying: [],
      suits,
      cards: loose.filter((card) => !fates.home.has(identityOf(card))),
    }
  );
}

function bySearch(position: Position, limit: number): Reason | null {
  if (suitsOnlyCover(position) && !position.piles.flat().some(isFaceDown)) {
    const { suits } = position.variant.rules.pack;
    const pairs = suits.flatMap((one, at) => suits.slice(at + 1).map((other) => [one, other]));
    for (const chosen of [...suits.map((suit) => [suit]), ...pairs]) {
      const reason = tangleOf(position, chosen, limit / 10);
      if (reason) return reason;
    }
  }
  const fates = surveyLines(position, limit);
  return fates && (unreachableCard(position, fates) ?? buriedCard(position, fates));
}

export interface Question {
  /** The card that the losing move played, so that a reason which speaks of it is preferred. */
  readonly about?: Card;
  /** How many positions a search may look at. */
  readonly limit?: number;
}

/** A reason that is found without the solver, and so is a proof of the loss that owes nothing to it. */
export function plainReason(position: Position, { about, limit = USUAL_LIMIT }: Question = {}): Reason | null {
  if (isWon(position)) return null;
  const deadlock = findDeadlock(position, about);
  if (deadlock && (deadlock.blocked.length <= FEW_CARDS || !deadlock.noRoom)) return deadlock;
  return bySearch(position, limit) ?? deadlock;
}

/**
 * A short, proved reason why the position cannot be won. Null where none is found, which says nothing: the position may
 * be lost all the same. The work is bounded by positions, so the answer is the same on every machine.
 */
export function whyLost(position: Position, question: Question = {}): Reason | null {
  const limit = question.limit ?? USUAL_LIMIT;
  // Rotations to come make for more lines than a survey can finish, unless the game is nearly over.
  const plain = plainReason(position, { ...question, limit: position.rotations > 0 ? limit / 10 : limit });
  if (plain || isWon(position)) return plain;
  const lost = lostSuits(position, limit * 4);
  return lost && { kind: 'tangle', cards: [], ...lost };
}
