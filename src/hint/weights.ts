import { tunedWeights, type Variant } from '../core/rules/variant.ts';

/** What a game gets where it names no weight of its own. All but the first group are points in a position's score. */
const DEFAULTS = {
  /** How many lines the search keeps at each move, and how many once no draw or rotation is left. */
  width: 6,
  lastWidth: 16,
  /** The search ends after this many steps, or this many moves that bring nothing better. */
  steps: 3000,
  patience: 5,
  /** How many moves of a plan are made before progress calls for a new one. */
  stride: 1,
  /** How many of the best lines are followed through a rotation or weighed by forecast. */
  shortlist: 16,
  /** How many moves past the next rotation the search looks. */
  glance: 4,
  /** How many orders of the stock a forecast plays out, and the points for each card that it gets home. */
  samples: 0,
  forecast: 10,

  /** Against: each move, and a draw from a one-pass stock while progress can be made without it. */
  move: 0.5,
  spend: 0,
  /** For each card on a foundation, less `uneven` times the square of each foundation's size. */
  home: 10,
  uneven: 0.2,
  /** Against: each card in the stock or waste, in the reserve, and face down in a pile (and their square). */
  inHand: 4,
  reserve: 12,
  cell: 6,
  hidden: 15,
  hiddenDepth: 0,
  /** For each gap while stock or rotations remain, and afterwards. */
  gap: 12,
  lateGap: 15,
  /** For each pile: divided by its cards, divided by its runs, and times the wait of its first card. */
  short: 8,
  tidy: 0,
  base: 0,
  /** For a card that continues a run (more for each card before it), and for one that is only built. */
  link: 3,
  run: 0,
  looseLink: 1,
  /** Against a card that lies on one needed sooner, and each turn by which it is later. */
  blocking: 1,
  delay: 0.3,
  /** Against a card that lies over its own forerunner, one that also cannot move, and the share before the last rotation. */
  knot: 0,
  trap: 0,
  earlyKnot: 0.5,
  /** For each card that the exposed cards could take. */
  opening: 0.3,
  /** Against a card that is needed now and lies deep, in a pile and in a one-pass waste. */
  buried: 10,
  wasteBuried: 10,
  /** The share of that which is left for each card that must go home first. */
  urgency: 0.65,
  /** The cover at which half is charged. A card above counts 1, or `linkedCover` in a run, and `lateCover` a turn. */
  halfCover: 3,
  linkedCover: 0.6,
  lateCover: 0.2,
  /** The cover that an unseen card is taken to have, and at most one that the next rotation exposes. */
  unseenCover: 1,
  rotatedCover: 1,
};

export type HintWeights = Readonly<typeof DEFAULTS>;

export function weightsFor(variant: Variant): HintWeights {
  const { rules } = variant;
  // A pile that nothing can fill again is a landing place lost.
  const deadGaps = rules.tableau.gap === 'nothing' && !rules.tableau.refill;
  return {
    ...DEFAULTS,
    ...(deadGaps && { gap: -15, lateGap: -15, short: -8, knot: 10, trap: 80 }),
    ...tunedWeights(variant, 'hint'),
  };
}
