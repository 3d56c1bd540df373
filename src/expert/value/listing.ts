import type { Board } from '../../core/model/board.ts';
import { FACES, rankOf, type Face } from '../../core/model/card.ts';
import { NO_PILE, hasEndlessStock } from '../../core/rules/variant.ts';
import { Census, GONE, REACHES } from './census.ts';
import { Flow } from './flow.ts';
import { BASES, BURIAL, PHASES, RANKS, RIVALS, ROUND, ROUNDS, SPARES, WAITS, WAY_HOME } from './patterns.ts';
import { Relations, isMatching } from './relations.ts';

const { min, max } = Math;

/** More than any position has. */
const MOST_FEATURES = 4096;

/** The rows of one position so far, what is known of its cards, and the patterns that any card has. */
export class Listing {
  readonly rows = new Uint16Array(MOST_FEATURES);
  count = 0;
  /** In how many places, a foundation aside, an unknown card has turned up. */
  turned = 0;
  readonly relations: Relations;
  readonly census: Census;
  readonly flow: Flow;
  /** The piles in which one card can shut another in for good; none in a game where the flow says little. */
  readonly flowing: readonly number[];
  readonly matches: boolean;
  readonly collects: boolean;
  /** How many cards a deal leaves for the stock. */
  readonly fullStock: number;
  /** By face, whether its nearest copy has been met. */
  readonly met = new Uint8Array(FACES);
  /** For the pile in hand: by sequence, the lowest card so far; by kin, how many bases so far. */
  readonly lowest = new Uint8Array(FACES);
  readonly basesBelow = new Uint8Array(FACES);
  readonly byKin = new Uint8Array(FACES);
  /** From 0, when nothing more is to come from the stock or a rotation, to 3. */
  phase = 0;
  gaps = 0;

  constructor(board: Board) {
    const { variant } = board;
    const { tableau, rotations, foundationMoves, reserve } = variant.rules;
    this.relations = new Relations(board);
    this.census = new Census(this.relations);
    this.flow = new Flow(this.relations);
    this.matches = isMatching(variant);
    this.collects = foundationMoves === 'collect';
    this.fullStock = variant.cards.length - reserve - tableau.deal.reduce((sum, count) => sum + count);
    const flows = !this.matches && !this.collects && rotations === 0 && tableau.take === 'exposed';
    const keepsWaste = variant.waste !== NO_PILE && !hasEndlessStock(variant) && variant.redeals === 0;
    this.flowing = flows ? [...variant.tableauPiles, ...(keepsWaste ? [variant.waste] : [])] : [];
  }

  add(row: number): void {
    this.rows[this.count++] = row;
  }

  /** Returns the card's wait: of two twins, the nearer goes home first. */
  addWayHome(face: Face, role: number, reach: number): number {
    const { census, met } = this;
    const isNearest = reach === census.nearest[face] && met[face]++ === 0;
    const wait = isNearest ? census.wait[face] : census.laterWait[face];
    const before = wait === 0 ? GONE : census.nearest[this.relations.before[face]];
    this.add(WAY_HOME + (role * WAITS + wait) * REACHES + before);
    return wait;
  }

  addBases(face: Face, role: number): void {
    const { base, otherBase, supply, demand } = this.census;
    const kin = this.relations.kinOf[face];
    const spare = max(0, min(supply[kin] - demand[kin] + 2, SPARES - 1));
    this.add(BASES + (role * REACHES + base[kin]) * REACHES + otherBase[kin]);
    this.add(RIVALS + (role * RANKS + rankOf(face)) * SPARES + spare);
  }

  addBurial(face: Face, at: number, depth: number, wait: number, inWaste: number): void {
    const { nearest, second, reach } = this.census;
    const twin = reach[at] === nearest[face] ? second[face] : nearest[face];
    this.add(BURIAL + ((inWaste * 6 + min(depth, 5)) * 6 + min(wait, 5)) * REACHES + twin);
    if (this.flowing.length > 0)
      this.add(ROUND + ((inWaste * ROUNDS + this.flow.rounds[at]) * 6 + min(depth, 5)) * PHASES + this.phase);
  }
}
