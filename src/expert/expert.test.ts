import { describe, expect, it } from 'vitest';
import { FACE_DOWN, identityOf } from '../core/model/card.ts';
import { DRAW, formatMove } from '../core/model/move.ts';
import { Attempt } from '../core/play/attempt.ts';
import { deal } from '../core/rules/deal.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import { canWin } from '../testing/plain-search.ts';
import { attemptFrom, randomPlay, sampleOfGames, variantNamed } from '../testing/positions.ts';
import { randomEnding, randomVariant } from '../testing/random-rules.ts';
import { outsideCases } from '../testing/shared.ts';
import { Expert, loadExpert } from './expert.ts';
import { loadModel } from './model.ts';
import { playOut } from './play-out.ts';

const ALL = Boolean(process.env.DEMILUNE_TEST_ALL);
const seeds = (few, many) => Array.from({ length: ALL ? many : few }, (_, seed) => seed);
const playQuickly = (expert, attempt) => playOut({ line: (game) => expert.line(game, 'quick') }, attempt);

async function oddsOf(record, options = {}) {
  const attempt = attemptFrom(record);
  const odds = (await loadExpert(attempt.variant)).odds(attempt, options);
  const byMove = Object.fromEntries(odds.moves.map(({ move, chance }) => [formatMove(attempt.variant, move), chance]));
  return { ...odds, byMove };
}

/** A Golf ending in which every card not named is on the foundation, under `top`. */
function golf(top, stock, ...piles) {
  const out = [top, ...stock, ...piles.flatMap((pile) => pile.split(' '))];
  const pack = [...'CDHS'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
  const lines = piles.map((pile, index) => `t${index + 1}: ${pile}`);
  const home = pack.filter((card) => !out.includes(card));
  return ['game: golf', `s: ${stock.map(() => '??').join(' ')}`, `f1: ${home.join(' ')} ${top}`, ...lines].join('\n');
}

/** The same game, with its unseen cards in the reverse order. */
function withOtherUnseen({ start, moves, unseen }) {
  const other = new Map(unseen.map((card, index) => [identityOf(card), unseen.at(-1 - index) | FACE_DOWN]));
  const piles = start.piles.map((cards) => cards.map((card) => other.get(identityOf(card)) ?? card));
  return { start: { ...start, piles }, moves };
}

describe('a small ending', () => {
  it('has the chance of a player who must guess', async () => {
    // Each Six needs a Five, so drawing over the first loses.
    expect((await oddsOf(golf('5C', ['5D', 'KD'], '6H', '6S'))).byMove).toEqual({ 't1-f1': 1, 't2-f1': 1, draw: 0 });
    // The Queen can leave only on the King, and the Two under it only on an Ace that comes later.
    expect(await oddsOf(golf('7C', ['KD', 'AD', '7D'], '2H QS'))).toMatchObject({ chance: 0.5, exact: true, noise: 0 });
  });

  it.each(outsideCases<{ name: string; start: string; chance: number; moves: Record<string, number> }>('odds'))(
    'agrees with another program in %s',
    async (_, cases) => {
      for (const { name, start, chance, moves } of ALL ? cases : cases.slice(0, 2)) {
        const odds = await oddsOf(start);
        expect([name, odds.exact, odds.chance]).toEqual([name, true, expect.closeTo(chance, 3)]);
        const close = Object.entries(moves).map(([move, own]) => [move, expect.closeTo(own, 3)]);
        expect(odds.byMove).toEqual(Object.fromEntries(close));
      }
    },
  );

  it('agrees with a search that prunes nothing, under rules drawn at random', async () => {
    const model = await loadModel(variantNamed('klondike'));
    let checked = 0;
    for (const seed of seeds(30, 400)) {
      const attempt = new Attempt(randomEnding(randomVariant(seed), seed));
      // A lone unseen card is known by elimination.
      const wins = attempt.unseen.length <= 1 ? canWin(attempt.position, 3000) : null;
      if (wins === null) continue;
      const expert = new Expert(model);
      const { chance, exact } = expert.odds(attempt, { only: [] });
      expect([seed, chance, exact, playOut(expert, attempt)]).toEqual([seed, Number(wins), true, wins]);
      checked++;
    }
    expect(checked).toBeGreaterThan(5);
  });
});

describe.each(sampleOfGames)('the odds of %s', (_, variant) => {
  it('list every legal move, the best first, and are the same wherever the unseen cards lie', async () => {
    const attempt = randomPlay(variant, 3, 12);
    const model = await loadModel(variant);
    const effort = ALL || variant.waste >= 0 ? 'full' : 'quick';
    const odds = new Expert(model).odds(attempt, { effort });
    const chances = odds.moves.map(({ chance }) => chance);
    expect(odds.moves.map(({ move }) => move).sort()).toEqual(legalMoves(attempt.board).sort());
    expect(chances).toEqual([...chances].sort((one, other) => other - one));
    expect(odds.chance).toBe(chances[0] ?? 0);
    expect(new Expert(model).odds(withOtherUnseen(attempt), { effort })).toEqual(odds);
  });
});

describe('an estimate', () => {
  it('is alike for moves that the player cannot tell apart, and never sure', async () => {
    const { byMove, exact, noise } = await oddsOf('game: carousel\ndeal: 1234');
    const twos = Object.keys(byMove).filter((move) => move.startsWith('t6-f'));
    expect(twos).toHaveLength(8);
    expect(new Set(twos.map((move) => byMove[move])).size).toBe(1);
    expect([exact, noise > 0, byMove.draw > 0, byMove.draw < 1]).toEqual([false, true, true, true]);
  });

  it('gives way to the solver where every card is in view', async () => {
    expect(await oddsOf('game: freecell\ndeal: 1', { only: [] })).toMatchObject({ chance: 1, exact: true });
    expect((await oddsOf('game: freecell\ndeal: 1', { only: [], effort: 'quick' })).moves).toHaveLength(1);
  });
});

describe('the expert’s play', () => {
  const klondike = variantNamed('klondike', { draw: '3' });

  it('goes through an endless stock before anything else', async () => {
    const attempt = new Attempt(deal(klondike, 2));
    playQuickly(await loadExpert(klondike), attempt);
    expect(attempt.moves.slice(0, 8)).toEqual(Array(8).fill(DRAW));
  });

  it('is the recommended move each time, whatever was asked before', async () => {
    const model = await loadModel(klondike);
    const attempt = randomPlay(klondike, 5, 21);
    playQuickly(new Expert(model), attempt);
    const { start, moves } = attempt;
    expect(moves.length).toBeGreaterThan(30);
    for (let made = 21; made < moves.length; made += 7) {
      const odds = new Expert(model).odds({ start, moves: moves.slice(0, made) }, { effort: 'quick', only: [] });
      expect(odds.moves[0].move).toBe(moves[made]);
    }
  });

  it('wins a game that good play nearly always wins', async () => {
    const variant = variantNamed('mount-olympus');
    const expert = await loadExpert(variant);
    const won = seeds(3, 3).filter((seed) => playQuickly(expert, new Attempt(deal(variant, seed + 1))));
    expect(won.length).toBeGreaterThanOrEqual(2);
  });

  it('comes to an end by legal moves under rules drawn at random, after a player’s detours', async () => {
    for (const seed of seeds(3, 40)) {
      const variant = randomVariant(seed);
      const attempt = randomPlay(variant, seed + 1, 9);
      const expert = await loadExpert(variant);
      const { chance } = expert.odds(attempt, { effort: 'quick', only: legalMoves(attempt.board).slice(0, 2) });
      expect(chance >= 0 && chance <= 1).toBe(true);
      for (let line = expert.line(attempt, 'quick'); line.length > 0; line = expert.line(attempt, 'quick')) {
        expect([seed, attempt.play([line[0]]).ok, attempt.moves.length < 3000]).toEqual([seed, true, true]);
      }
    }
  });
});
