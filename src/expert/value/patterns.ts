// A position as the network sees it: a list of small patterns, most of them about one card and the cards that it needs.
// No pattern names a suit or a pile, so what is learned of one holds for all, and in any game a row means the same.
// A change here makes every file of weights wrong: train them all again.

import { KING } from '../../core/model/card.ts';
import { LONGEST_WAIT, REACHES } from './census.ts';
import { BLOCKED } from './flow.ts';
import { OUTPUTS } from './network.ts';

// A card's role. Those below LINKED are for the head of a run: twice the runs over it, up to two, and 1 if it is built on.
export const LINKED = 6;
/** Add a card's reach, less `IN_HAND`, for one in the stock or the waste. */
export const DRAWN = 8;
export const PARKED = 13;
export const HIDDEN = 14;
const ROLES = 16;

// What a card of the tableau lies on.
export const ON_NOTHING = 0;
export const ON_UNSEEN = 1;
export const ON_ITS_RUN = 2;
export const ON_A_BASE = 3;
export const ON_HIGHER = 4;
export const ON_LOWER = 5;
const FOOTINGS = 6;

export const RANKS = KING + 1;
export const WAITS = LONGEST_WAIT + 1;
export const ROUNDS = BLOCKED + 1;
export const PHASES = 4;
export const SPARES = 5;

let rowCount = OUTPUTS;

/** Sets rows aside for a pattern whose parts take that many values each, and returns the first. */
function pattern(...parts: number[]): number {
  const first = rowCount;
  rowCount += parts.reduce((product, part) => product * part);
  return first;
}

/** A card's role, its wait, and the reach of the card that goes home before it. */
export const WAY_HOME = pattern(ROLES, WAITS, REACHES);
/** Its role, and the reach of its two nearest bases. */
export const BASES = pattern(ROLES, REACHES, REACHES);
/** Its role and rank, and the bases to spare for its kin. */
export const RIVALS = pattern(ROLES, RANKS, SPARES);
/** What it lies on, and its rank. */
export const FOOTING = pattern(FOOTINGS, RANKS, PHASES);
/** Whether it shuts in an earlier card of its suit or its own bases; its base's reach, and its wait. */
export const KNOT = pattern(3, 3, REACHES, 4);
/** Whether it is in the waste; its depth and wait, and its twin's reach. */
export const BURIAL = pattern(2, 6, 6, REACHES);
/** Whether it is in the waste, when the flow frees it, and its depth. */
export const ROUND = pattern(2, ROUNDS, 6, PHASES);
/** A run's last rank, its length and the runs over it. */
export const RUN = pattern(RANKS, RANKS, 3);
/** A card of an endless stock: its place in a draw, whether it is offered and plays, and what could shift it. */
export const TALON = pattern(3, 3, 3, 2, 3, 4);
export const TALON_SIZE = pattern(32, 3);
/** A kin's rank, its base's reach, and how many of it are unseen. */
export const UNSEEN_KIN = pattern(RANKS, REACHES, 4);
/** In a matching game: a kin's cards to clear, its partners, and those of them to come. */
export const KIN = pattern(5, 9, 5, PHASES);
/** A pile's unseen cards and runs, and whether a card has just turned up there. */
export const PILE = pattern(8, 6, 2, PHASES);
/** The run on a pile's unseen cards: how many they are, its cover, its base's reach, and its wait. */
export const LID = pattern(8, 3, REACHES, 3);
/** Counts for the whole board. */
export const TO_CLEAR = pattern(48);
export const STOCK = pattern(64, 3);
export const WASTE = pattern(24, PHASES);
export const RESERVE = pattern(16);
export const SPACES = pattern(5, 5, PHASES);
export const TURNED = pattern(5, PHASES);
/** When the flow empties a pile, and the sizes of the pile and the waste. */
export const CLEARING = pattern(ROUNDS, 7, 4, PHASES);
/** How many piles the flow empties, and how many it never could. */
export const JAM = pattern(9, 9, PHASES);
/** Where whole runs go home: a pile's unseen cards, breaks and mixed builds, and the gaps. */
export const ORDER = pattern(4, 5, 4, 3);
/** There too, how many ranks of a suit are in view. */
export const SUIT = pattern(RANKS, PHASES);
/** A card's place from the buried end, the rotations left, its wait and its depth. */
export const ROTATION = pattern(4, PHASES, 6, 4);
/** A card's partners that it does not overlap, those in hand, the cards of its kin, and those that it overlaps. */
export const PARTNERS = pattern(5, 5, 5, 3);

/** How many rows a network has. */
export const ROWS = rowCount;
