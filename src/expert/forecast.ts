import { PILE_BITS, type Board } from '../core/model/board.ts';
import type { BuildTable } from '../core/rules/build.ts';
import { FACES, SUITS, faceOf, makeCard, rankOf, type Face } from '../core/model/card.ts';
import { unknownNumber } from '../core/model/unknown.ts';
import { FoundationIndex } from '../core/rules/foundation-index.ts';
import { baseRank } from '../core/rules/refusal.ts';
import { isWithin, type Scope } from '../core/rules/traits.ts';
import type { Variant } from '../core/rules/variant.ts';
import { NOBODY } from './value/relations.ts';
import type { Guess } from './world.ts';

// A rough model of a game with a one-pass waste, many times quicker than the board: it only ranks lines. It sees
// as far as the end of the game, which a rollout cannot afford to.

const MODELLED: Scope = {
  needs: ['stock-to-waste', 'foundation-same', 'build-down', 'build-same'],
  allows: [
    'twins',
    'fewer-ranks',
    'several-foundation-groups',
    'other-base',
    'unassigned-foundations',
    'foundation-up',
    'foundation-skipping',
    'foundation-same-rank',
    'foundation-alternate',
    'gap-any',
    'refill-waste+stock',
    'closed-while-stock',
  ],
};

/** A set of piles is held in the bits of one word. */
const MOST_PILES = 31;
/** While the stock lasts, a card is built only where it will leave first, or soon after if moving it frees something. */
const SLACK = -1;
const SLACK_TO_FREE = 3;

export function canForecast(variant: Variant): boolean {
  return isWithin(variant, MODELLED) && variant.tableauPiles.length <= MOST_PILES;
}

const homesNow = new FoundationIndex();
/** By face, how many foundations would take it. */
const wanted = new Uint8Array(FACES);
const faces = new Uint8Array(64 << PILE_BITS);
const sizes = new Uint8Array(64);
/** By pile; `NOBODY` where it is empty. */
const exposed = new Uint8Array(64);
/** By face, the set of the tableau's piles in which it is exposed, and by pile its bit in such a set, or 0. */
const showing = new Int32Array(FACES);
const bits = new Int32Array(64);

function expose(pile: number, face: Face): void {
  showing[exposed[pile]] &= ~bits[pile];
  showing[(exposed[pile] = face)] |= bits[pile];
}

function put(pile: number, face: Face): void {
  faces[(pile << PILE_BITS) + sizes[pile]++] = face;
  expose(pile, face);
}

/** The card that lies so far under the exposed one. */
function under(pile: number, depth: number): Face {
  return sizes[pile] > depth ? faces[(pile << PILE_BITS) + sizes[pile] - 1 - depth] : NOBODY;
}

function take(pile: number): Face {
  const face = exposed[pile];
  sizes[pile]--;
  expose(pile, under(pile, 0));
  return face;
}

/** Plays out guesses at the stock, simply and quickly, to see how well a position would fare. */
export class Forecast {
  private readonly board: Board;
  private readonly piles: Uint8Array;
  /** By rank, the rule of the foundation that takes it, and whether its suits compete for one place. */
  private readonly homes: { build: BuildTable; shared: boolean }[] = [];
  /** By face: the one that it is built on, and the one that goes home before it. */
  private readonly baseOf = new Uint8Array(FACES);
  private readonly before = new Uint8Array(FACES);

  constructor(board: Board) {
    const { foundations, foundationPiles, tableauPiles, build } = board.variant;
    this.board = board;
    this.piles = Uint8Array.from(tableauPiles);
    foundations.forEach(({ group, build }, index) => {
      const base = baseRank(board, foundationPiles[index]);
      const home = { build, shared: group.build.suit !== 'same' };
      for (let place = 0; place < group.size; place++) this.homes[base + place * group.build.steps[0]] = home;
    });
    build.followers.forEach((uppers, lower) => uppers.forEach((upper) => (this.baseOf[upper] = lower)));
    homesNow.survey(board);
    for (const { faces } of homesNow.sequences)
      faces.forEach((face, place) => (this.before[face] = place > 0 ? faces[place - 1] : NOBODY));
  }

  /** The mean number of cards that end on the foundations. An order gives a face for each unknown card's number. */
  cardsHome(orders: readonly Guess[]): number {
    const { board, piles } = this;
    const { variant } = board;
    homesNow.survey(board);
    bits.fill(0);
    piles.forEach((pile, index) => (bits[pile] = 1 << index));
    let total = 0;
    for (const order of orders) {
      wanted.set(homesNow.places);
      showing.fill(0);
      for (let index = 0; index < piles.length; index++) this.lay(piles[index], order);
      this.lay(variant.waste, order);
      this.lay(variant.stock, order);
      total += this.playOut();
    }
    return board.home + total / orders.length;
  }

  private lay(pile: number, order: Guess): void {
    const { cards } = this.board;
    const start = pile << PILE_BITS;
    sizes[pile] = this.board.sizes[pile];
    for (let at = start, end = start + sizes[pile]; at < end; at++)
      faces[at] = faceOf(cards[at]) || order[unknownNumber(cards[at])];
    expose(pile, under(pile, 0));
  }

  /** Sends home all that fits, builds where that holds nothing up, and then draws. Counts the cards sent. */
  private playOut(): number {
    const { piles } = this;
    const { stock, waste, rules } = this.board.variant;
    const usesGaps = !rules.tableau.refill && !rules.tableau.closedWhileStock && rules.tableau.gap === 'any';
    const buildsEarly = !rules.tableau.closedWhileStock;
    for (let sent = 0; ;) {
      const before = sent;
      for (; wanted[exposed[waste]] > 0; sent++) this.sendHome(waste);
      for (let index = 0; index < piles.length; index++)
        for (; wanted[exposed[piles[index]]] > 0; sent++) this.sendHome(piles[index]);
      if (sent > before || (usesGaps && this.dig())) continue;
      if (sizes[stock] === 0) {
        if (!this.buildOnce(Infinity) && !this.build(waste, Infinity)) return sent;
      } else if (!buildsEarly || !this.buildOnce(SLACK)) {
        // Until a card of the waste moves, nothing else can.
        while (wanted[exposed[waste]] === 0 && !(buildsEarly && this.build(waste, SLACK)) && sizes[stock] > 0)
          put(waste, take(stock));
      }
    }
  }

  private sendHome(pile: number): void {
    const face = this.lift(pile);
    const { build, shared } = this.homes[rankOf(face)];
    if (shared) for (const suit of SUITS) wanted[makeCard(rankOf(face), suit)] = 0;
    else wanted[face]--;
    const followers = build.followers[face];
    for (let index = 0; index < followers.length; index++) wanted[followers[index]]++;
  }

  private lift(pile: number): Face {
    const face = take(pile);
    if (sizes[pile] > 0 || bits[pile] === 0) return face;
    const { refillFrom, rules } = this.board.variant;
    const count = rules.tableau.refill?.count ?? 0;
    for (const source of refillFrom) while (sizes[pile] < count && sizes[source] > 0) put(pile, take(source));
    return face;
  }

  /** How many cards must go home before this one. */
  private waitOf(face: Face): number {
    let wait = 0;
    for (let at = face; wanted[at] === 0 && this.before[at] !== NOBODY; at = this.before[at]) wait++;
    return wait;
  }

  /** Puts a card in a gap, if that uncovers one which can go home. */
  private dig(): boolean {
    const { piles } = this;
    const { waste } = this.board.variant;
    if (showing[NOBODY] === 0) return false;
    const from = wanted[under(waste, 1)] > 0 ? waste : piles.find((pile) => wanted[under(pile, 1)] > 0);
    if (from !== undefined) put(piles[31 - Math.clz32(showing[NOBODY])], take(from));
    return from !== undefined;
  }

  private buildOnce(slack: number): boolean {
    const { piles, baseOf } = this;
    for (let index = 0; index < piles.length; index++) {
      const pile = piles[index];
      const base = baseOf[exposed[pile]];
      // A card that is built stays, so that building comes to an end.
      if (showing[base] === 0 || under(pile, 1) === base) continue;
      const frees = sizes[pile] === 1 || wanted[under(pile, 1)] > 0;
      if (this.build(pile, frees ? slack + SLACK_TO_FREE : slack)) return true;
    }
    return false;
  }

  /** Builds the exposed card, if it waits no more than `slack` longer than some card of the pile that takes it. */
  private build(pile: number, slack: number): boolean {
    const face = exposed[pile];
    const base = this.baseOf[face];
    if (base === NOBODY || showing[base] === 0) return false;
    const to = this.piles[31 - Math.clz32(showing[base])];
    const least = this.waitOf(face) - slack;
    for (let depth = 0; depth < sizes[to]; depth++) {
      if (this.waitOf(under(to, depth)) < least) continue;
      put(to, this.lift(pile));
      return true;
    }
    return false;
  }
}
