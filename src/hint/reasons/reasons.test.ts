import { describe, expect, it } from 'vitest';
import { faceOf, identityOf, isFaceDown } from '../../core/model/card.ts';
import { DRAW, ROTATE, countOf, destinationOf, isCardMove, sourceOf } from '../../core/model/move.ts';
import { Attempt } from '../../core/play/attempt.ts';
import { builds } from '../../core/rules/build.ts';
import { deal } from '../../core/rules/deal.ts';
import { legalMoves } from '../../core/rules/legal-moves.ts';
import { LEGAL } from '../../core/rules/refusal-codes.ts';
import { foundationRefusal, liftable } from '../../core/rules/refusal.ts';
import { foundationAt, isFoundation } from '../../core/rules/variant.ts';
import { everyVariant, sampleOfGames } from '../../testing/positions.ts';
import { randomEnding, randomVariant } from '../../testing/random-rules.ts';
import { followHint, hint } from '../../testing/hint.ts';
import { wordHint } from '../../wording/hint.ts';
import { inWords } from '../../wording/message.ts';

// Each fact is checked on the real cards, by playing the plan, and with none of the code that found it.

function played(attempt, moves) {
  const copy = new Attempt(attempt.position);
  expect(copy.play(moves).ok).toBe(true);
  return copy;
}

const pileOf = ({ position }, card) => position.piles.findIndex((cards) => cards.map(identityOf).includes(card));
const headOf = ({ position }, move) => position.piles[sourceOf(move)].at(-countOf(move));
const cardMoves = (table) => legalMoves(table.board).filter(isCardMove);
const isHome = (table, card) => isFoundation(table.variant, pileOf(table, card));
const canGo = (table, card, test) => cardMoves(table).some((move) => headOf(table, move) === card && test(move));
const canGoHome = (table, card) => canGo(table, card, (move) => isFoundation(table.variant, destinationOf(move)));
const fitsHome = ({ board }, card) =>
  board.variant.foundationPiles.some((pile) => foundationRefusal(board, pile, card) === LEGAL);
const faceDown = ({ position }) => position.piles.flat().filter(isFaceDown).length;
const cardsOut = ({ position, variant }) => position.piles.filter((_, pile) => !isFoundation(variant, pile)).flat();

function depthOf(table, card) {
  const cards = table.position.piles[pileOf(table, card)];
  return cards.length - 1 - cards.indexOf(card);
}

function isPlaced(table, { card, to, onto }) {
  const cards = table.position.piles[to];
  if (to === table.variant.pairPile) return cards.includes(card) && (onto === null || cards.includes(onto));
  return cards.includes(card) && (onto === null || cards[cards.indexOf(card) - 1] === onto);
}

const GOALS = {
  wins: ({ end }) => end.board.won,
  'completes-run': ({ now, end }) => end.board.home >= now.board.home + now.variant.foundations[0].group.size,
  'turns-up': ({ now, end }) => faceDown(end) < faceDown(now),
  refills: ({ now, end, plan }) => {
    const from = sourceOf(plan.at(-1));
    const last = played(now, plan.slice(0, -1));
    return last.board.sizes[from] === countOf(plan.at(-1)) && end.board.sizes[from] > 0;
  },
  'sends-home': ({ now, end, plan }, { card }) => !isHome(played(now, plan.slice(0, -1)), card) && isHome(end, card),
  'brings-into-play': ({ now, end }, { card }) =>
    [now.variant.stock, now.variant.waste].includes(pileOf(now, card)) &&
    [...now.variant.tableauPiles, ...now.variant.cellPiles].includes(pileOf(end, card)),
};

const needsFirst = ({ now, plan }) => {
  const without = new Attempt(now.position);
  const withIt = played(now, plan.slice(0, 1));
  return plan.slice(1).some((move) => {
    const same = !isCardMove(move) || headOf(without, move) === headOf(withIt, move);
    withIt.play([move]);
    return !same || !without.play([move]).ok;
  });
};

const spends = ({ move }) => move === DRAW || move === ROTATE;

const REASONS = {
  ...GOALS,
  frees: ({ now, end, from }, { card }) => pileOf(now, card) === from && !canGoHome(now, card) && canGoHome(end, card),
  follows: ({ now, end, to }, { card }) =>
    !canGoHome(now, card) && canGo(end, card, (move) => destinationOf(move) === to),
  opens: ({ end }, { card, to, onto }) =>
    (to === end.variant.pairPile || end.board.exposed(to) === onto) &&
    canGo(end, card, (move) => destinationOf(move) === to),
  empties: ({ end }, { pile }) => end.board.sizes[pile] === 0,
  'finishes-foundation': ({ end, to }) => end.board.sizes[to] === foundationAt(end.variant, to).group.size,
  'not-needed': ({ now, move }) => cardsOut(now).every((card) => !builds(now.variant.build, headOf(now, move), card)),
  digs: ({ end, from }, { card, under }) =>
    pileOf(end, card) === from && fitsHome(end, card) && depthOf(end, card) === under,
  'needs-next': ({ end, to }, { card, under }) =>
    foundationRefusal(end.board, to, card) === LEGAL && (under === null || depthOf(end, card) === under),
  uncovers: ({ end, from }, { card }) => end.board.exposed(from) === card,
  unblocks: ({ now, end }, { cards }) =>
    cards.every((card) => liftable(now.board, pileOf(now, card)) === 0 && liftable(end.board, pileOf(end, card)) === 1),
  chain: ({ now, plan }) => plan.every((move) => isCardMove(move) && isFoundation(now.variant, destinationOf(move))),
  'thins-stock': ({ now, end }) => end.board.toClear === now.board.toClear && end.board.home > now.board.home,
  'lengthens-run': ({ end, to }, { length }) => liftable(end.board, to) === length,
  transfers: ({ now, from, to }) => isFoundation(now.variant, from) && isFoundation(now.variant, to),
  'takes-back': ({ now, end }) => end.board.home < now.board.home,
  moves: ({ move }) => isCardMove(move),
  'fills-gap': ({ now, to }) => now.board.sizes[to] === 0 && !legalMoves(now.board).includes(DRAW),
  'leads-to': (scene, { goal }) => needsFirst(scene) && GOALS[goal.kind](scene, goal),
  'makes-way': (scene, placing) => needsFirst(scene) && isPlaced(scene.end, placing),
  carries: ({ now, end }, placing) =>
    isPlaced(end, placing) &&
    depthOf(now, placing.card) > 0 &&
    depthOf(end, placing.card) === depthOf(now, placing.card),
  'draws-to': ({ end, plan }, placing) => plan.slice(0, -1).every((move) => move === DRAW) && isPlaced(end, placing),
  'rotates-up': ({ now, end }, { card }) => now.position.piles[pileOf(now, card)][0] === card && canGoHome(end, card),
  'no-card-moves': ({ now }) => cardMoves(now).length === 0,
  'waste-is-stuck': ({ now }) => cardMoves(now).every((move) => sourceOf(move) !== now.variant.waste),
  'nothing-better': (scene) => spends(scene) && scene.rank === 0,
  'new-cards': spends,
};

const isLast = ({ now }, { card }) => now.board.sizes[pileOf(now, card)] === 1;

const WARNINGS = {
  'base-in-plan': ({ now }, { card, other }) => builds(now.variant.build, card, other),
  'base-later': ({ now }, { card, other }) =>
    builds(now.variant.build, card, other) && cardsOut(now).some((out) => faceOf(out) === other),
  'twin-first': ({ now }, { card, other }) => other !== card && faceOf(other) === faceOf(card) && !isHome(now, other),
  'dead-gap': (scene, warning) => isLast(scene, warning) && scene.now.variant.rules.tableau.gap === 'nothing',
  'early-refill': (scene, warning) =>
    isLast(scene, warning) && scene.now.variant.refillFrom.some((pile) => scene.now.board.sizes[pile] > 0),
};

const chosen = ['crescent transfer=on wrap=on', 'spider suits=2', 'klondike draw=3', 'klondike passes=3'];
const variants = [...sampleOfGames, ...everyVariant.filter(([name]) => chosen.includes(name))];

const SWEEP = Boolean(process.env.DEMILUNE_TEST_ALL);

/** Follows Hint from the start, checks about that many of its answers on the way, and returns their kinds. */
function expectTrueHints(start, count) {
  const now = new Attempt(start);
  followHint(now, 'quick');
  const kinds = new Set();
  for (let cursor = now.cursor - 1, stride = Math.ceil(now.cursor / count); cursor >= 0; cursor -= stride) {
    now.seek(cursor);
    const facts = hint(now, cursor % 5 === 0 ? 1 : 0);
    const { move, plan, rank } = facts;
    const text = inWords(wordHint(now.position, facts));
    if (move === null) continue;
    const { reason, warning } = facts;
    const scene = { now, end: played(now, plan), plan, move, rank, from: sourceOf(move), to: destinationOf(move) };
    expect(REASONS[reason.kind](scene, reason), text).toBe(true);
    if (warning) expect(canGoHome(now, warning.card) && WARNINGS[warning.kind](scene, warning), text).toBe(true);
    expect(text).toMatch(
      /^(Next best, )?(move|draw|deal|turn|rotate|pair|discard) [^.:]+: [^.:]+\.( Keep [^.:]+: [^.:]+\.)?$/i,
    );
    expect(text).not.toMatch(/\b0 (of|cards?|draws?)|undefined|to go\.$/);
    expect(text.length).toBeLessThanOrEqual(warning ? 320 : 210);
    kinds.add(reason.kind);
  }
  return kinds;
}

describe('every reason and warning that Hint gives is true of the cards, and is worded briefly', () => {
  it.each(variants)('in %s', (_, variant) => {
    const start = [7, 8].map((number) => deal(variant, number)).find((dealt) => new Attempt(dealt).state === 'playing');
    expect(expectTrueHints(start, SWEEP ? 25 : 4).size).toBeGreaterThanOrEqual(SWEEP ? 2 : 1);
  });

  it('under random rules', () => {
    const kinds = new Set();
    for (let seed = 1; seed <= (SWEEP ? 250 : 30); seed++) {
      const variant = randomVariant(seed);
      const start = seed % 10 === 0 ? deal(variant, seed) : randomEnding(variant, seed);
      expect.soft(() => expectTrueHints(start, 5).forEach((kind) => kinds.add(kind)), `seed ${seed}`).not.toThrow();
    }
    expect(kinds.size).toBeGreaterThan(5);
  });
});
