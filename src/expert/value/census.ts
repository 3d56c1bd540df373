import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { FACES, faceOf, type Face } from '../../core/model/card.ts';
import { MOST_PILES } from '../../core/model/limits.ts';
import { builds } from '../../core/rules/build.ts';
import { cardsADraw } from '../../core/rules/facts.ts';
import { FoundationIndex } from '../../core/rules/foundation-index.ts';
import { NO_PILE, hasEndlessStock } from '../../core/rules/variant.ts';
import { NOBODY, isMatching, type Relations } from './relations.ts';

// How easily a card can be reached, the easiest first.
export const EXPOSED = 0;
/** Off the tableau, and can be played now or after some draws from an endless stock. */
export const IN_HAND = 1;
/** Under one run; or an endless stock offers it, but it has nowhere to go. */
export const SHALLOW = 2;
/** One play from the waste, or one rotation, would bring it out. */
export const NEXT = 3;
export const DEEP = 4;
export const FAR = 5;
export const UNSEEN = 6;
/** Under the next card of its run. */
export const TAKEN = 7;
export const GONE = 8;
export const REACHES = 9;

/** The longest wait that is told from others. */
export const LONGEST_WAIT = 7;

/** Whether the waste will be a stock again, so that none of its cards is buried. */
export function comesRound({ variant, redeals }: Board): boolean {
  return redeals > 0 || hasEndlessStock(variant);
}

function part(tables: Uint8Array, index: number): Uint8Array {
  return tables.subarray(index * FACES, (index + 1) * FACES);
}

/** Where each card that the player knows lies, and what that leaves for the cards that need it. */
export class Census {
  /** By address on the board: a card's reach, and how many runs lie over its own. */
  readonly reach = new Uint8Array(MOST_PILES << PILE_BITS);
  readonly cover = new Uint8Array(MOST_PILES << PILE_BITS);
  // The tables below are parts of these, so that all are cleared at once.
  private readonly reaches = new Uint8Array(4 * FACES);
  private readonly counts = new Uint8Array(3 * FACES);
  /** By face: the reach of its two nearest copies, and how many copies are not home. */
  readonly nearest = part(this.reaches, 0);
  readonly second = part(this.reaches, 1);
  readonly out = part(this.counts, 0);
  /** By kin: the reach of its two nearest bases, how many bases are free, and how many cards want one. */
  readonly base = part(this.reaches, 2);
  readonly otherBase = part(this.reaches, 3);
  readonly supply = part(this.counts, 1);
  readonly demand = part(this.counts, 2);
  /** By face, how many cards must go home before its first copy can, and before its second. */
  readonly wait = new Uint8Array(FACES);
  readonly laterWait = new Uint8Array(FACES);
  readonly homes = new FoundationIndex();
  /** The addresses of the cards of a stock that comes round, the waste's too, in the order in which a pass draws them. */
  readonly talon = new Uint16Array(1 << PILE_BITS);
  /** For each of those: 0 if no draw exposes it, 1 if only this pass does, 2 if every pass does. */
  readonly offered = new Uint8Array(1 << PILE_BITS);
  talonSize = 0;
  private readonly depths = new Uint8Array(MOST_PILES);
  private readonly relations: Relations;

  constructor(relations: Relations) {
    this.relations = relations;
  }

  take(board: Board, unseen: Uint8Array): void {
    const { variant, sizes } = board;
    const { faces, kinOf } = this.relations;
    const { demand } = this;
    this.reaches.fill(GONE);
    this.counts.fill(0);
    this.homes.survey(board);
    // Backwards, since a card of a shape is covered by later ones.
    for (let index = variant.tableauPiles.length - 1; index >= 0; index--)
      this.countPile(board, variant.tableauPiles[index]);
    for (const pile of variant.cellPiles) this.countLoose(board, pile);
    for (const pile of variant.reservePiles) this.countLoose(board, pile);
    if (comesRound(board)) this.countTalon(board);
    else if (variant.stock !== NO_PILE) {
      this.countLoose(board, variant.stock);
      if (variant.waste !== NO_PILE) this.countLoose(board, variant.waste);
    }
    for (let index = 0; index < faces.length; index++) {
      const face = faces[index];
      for (let copy = unseen[face]; copy > 0; copy--) this.count(face, UNSEEN);
      if (variant.rules.goal === 'all') demand[kinOf[face]] += unseen[face];
    }
    const [hole] = variant.foundationPiles;
    this.countWaits();
    if (variant.pairPile === NO_PILE && sizes[hole] > 0 && isMatching(variant)) {
      this.offerAsBase(faceOf(board.exposed(hole)), IN_HAND);
      this.countChains(faceOf(board.exposed(hole)));
    }
  }

  /** Whether the face has a foundation or an exposed base to go to. */
  plays(face: Face): boolean {
    return this.homes.places[face] > 0 || this.base[this.relations.kinOf[face]] === EXPOSED;
  }

  private count(face: Face, reach: number): void {
    const { nearest, second } = this;
    this.out[face]++;
    if (reach < second[face]) {
      second[face] = Math.max(reach, nearest[face]);
      nearest[face] = Math.min(reach, nearest[face]);
    }
    if (reach !== TAKEN) this.offerAsBase(face, reach);
  }

  private offerAsBase(face: Face, reach: number): void {
    const { takes, alsoTakes } = this.relations;
    this.offer(takes[face], reach);
    if (alsoTakes[face] !== NOBODY) this.offer(alsoTakes[face], reach);
  }

  private offer(kin: number, reach: number): void {
    const { base, otherBase } = this;
    this.supply[kin]++;
    if (reach >= otherBase[kin]) return;
    otherBase[kin] = Math.max(reach, base[kin]);
    base[kin] = Math.min(reach, base[kin]);
  }

  private countPile(board: Board, pile: number): void {
    const { variant, cards, sizes, rotations } = board;
    const { kinOf, gapTakes } = this.relations;
    const { depths } = this;
    const run = variant.run ?? variant.build;
    const start = pile << PILE_BITS;
    let cover = 0;
    for (const over of variant.piles[pile].coveredBy) cover += depths[over];
    depths[pile] = sizes[pile] > 0 ? Math.min(cover + 1, 15) : 0;
    if (sizes[pile] === 0) this.offer(gapTakes, EXPOSED);
    let taken = false;
    for (let at = start + sizes[pile] - 1; at >= start; at--) {
      const face = faceOf(cards[at]);
      const linked: boolean = at > start && builds(run, cards[at - 1], face);
      let reach: number = taken ? TAKEN : cover === 0 ? EXPOSED : cover === 1 ? SHALLOW : DEEP;
      if (at - start < rotations && reach > SHALLOW) reach = at === start ? NEXT : FAR;
      this.reach[at] = reach;
      this.cover[at] = cover;
      if (face !== NOBODY) this.count(face, reach);
      if (!linked) {
        cover++;
        if (at > start || kinOf[face] !== gapTakes) this.demand[kinOf[face]]++;
      }
      taken = linked;
    }
  }

  /** A pile that is not built on. */
  private countLoose({ variant, cards, sizes }: Board, pile: number): void {
    const start = pile << PILE_BITS;
    const top = start + sizes[pile] - 1;
    const lifts = variant.piles[pile].take !== 'nothing';
    for (let at = top; at >= start; at--) {
      const face = faceOf(cards[at]);
      if (face === NOBODY) continue;
      this.cover[at] = top - at;
      this.reach[at] = at === top && lifts ? IN_HAND : top - at <= 2 ? NEXT : FAR;
      this.count(face, this.reach[at]);
      if (variant.rules.goal === 'all') this.demand[this.relations.kinOf[face]]++;
    }
  }

  private countTalon({ variant, cards, sizes }: Board): void {
    const { stock, waste } = variant;
    const { talon, offered } = this;
    const count = cardsADraw(variant);
    const drawn = sizes[waste];
    const size = (this.talonSize = drawn + sizes[stock]);
    for (let index = 0; index < size; index++) {
      talon[index] = index < drawn ? (waste << PILE_BITS) + index : (stock << PILE_BITS) + size - 1 - index;
      const always = (index + 1) % count === 0 || index === size - 1;
      offered[index] = always ? 2 : Number(index + 1 >= drawn && (index + 1 - drawn) % count === 0);
    }
    // How many earlier cards could be played, each of which would bring a later one a place nearer.
    let shifts = 0;
    for (let index = 0; index < size; index++) {
      const face = faceOf(cards[talon[index]]);
      if (face === NOBODY) continue;
      let reach = FAR;
      if (offered[index] > 0) reach = this.plays(face) ? IN_HAND : SHALLOW;
      else if (shifts > index % count || (offered[index + 1] > 0 && this.plays(faceOf(cards[talon[index + 1]]))))
        reach = NEXT;
      if (reach === IN_HAND) shifts++;
      this.reach[talon[index]] = reach;
      this.count(face, reach);
      this.demand[this.relations.kinOf[face]]++;
    }
  }

  /** In Golf and its like, a card's wait is the shortest chain of exposed cards that leads to it from the foundation. */
  private countChains(top: Face): void {
    const { faces, kinOf, takes, alsoTakes } = this.relations;
    const { wait, laterWait, nearest } = this;
    for (let index = 0; index < faces.length; index++) wait[faces[index]] = laterWait[faces[index]] = LONGEST_WAIT;
    // Sets of kins, as bits.
    let reached = (1 << takes[top]) | (1 << alsoTakes[top]);
    for (let length = 0, before = 0; length < LONGEST_WAIT && reached !== before; length++) {
      const fresh = reached & ~before;
      before = reached;
      for (let index = 0; index < faces.length; index++) {
        const face = faces[index];
        if ((fresh & (1 << kinOf[face])) === 0) continue;
        wait[face] = laterWait[face] = length;
        if (nearest[face] === EXPOSED) reached |= (1 << takes[face]) | (1 << alsoTakes[face]);
      }
    }
  }

  private countWaits(): void {
    const { faces, sequences, sequenceOf } = this.relations;
    const { wait, laterWait, out } = this;
    const { places } = this.homes;
    for (let index = 0; index < faces.length; index++) {
      const face = faces[index];
      wait[face] = laterWait[face] = sequenceOf[face] === NOBODY ? Number(places[face] === 0) : LONGEST_WAIT;
    }
    for (const sequence of sequences) {
      let soon = LONGEST_WAIT;
      let later = LONGEST_WAIT;
      for (let place = 0; place < sequence.length; place++) {
        const face = sequence[place];
        const wanted = Math.min(places[face], out[face]);
        if (wanted > 0) {
          later = wanted > 1 ? 0 : soon;
          soon = 0;
        }
        if (soon < wait[face]) wait[face] = soon;
        if (later < laterWait[face]) laterWait[face] = later;
        soon++;
        later++;
      }
    }
  }
}
