import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { gradeDeal } from './coach/grade.ts';
import { adviserAtHand } from './hint/at-hand.ts';
import { formatRecord } from './record/format.ts';
import { everyVariant, randomPlay, variantNamed } from './testing/positions.ts';
import { dailyDeal } from './games/daily.ts';
import { games as declared } from './games/index.ts';
import * as library from './index.ts';
import { builtLibrary } from './testing/command.ts';

const { copy, daily, deal, fairView, games, grade, hint, readRecord, reshuffle, ruleFile, solve } = library;

describe('what is promised', () => {
  it('exports these values and types, and no others', () => {
    const values =
      'analyse analyseAsync annotate annotateAsync copy daily deal fairView games grade hint odds readRecord reshuffle review reviewAsync ruleFile solve solveAsync';
    const types = [...readFileSync('src/index.ts', 'utf8').matchAll(/export type \{(.*?)\}/gs)];
    expect(Object.keys(library).sort().join(' ')).toBe(values);
    expect(types.flatMap(([, names]) => names.match(/\w+/g)).join(' ')).toBe(
      'AnalysedMove AnnotatedError Annotation Review MoveOdds Odds Attempt Bot Budget FairView Game GameSource Grade Hint Problem ReadOptions Result RuleFile RuleOption Rules Solution',
    );
  });

  it('gives an attempt these members', () => {
    expect(Object.keys(deal('spider', 1).value).join(' ')).toBe(
      'game rules deal piles rotations redeals score moves legalMoves state position record play undo redo',
    );
  });

  it('lists the games as plain data', () => {
    expect(games).toHaveLength(declared.length);
    expect(games).toContainEqual({
      id: 'spider',
      title: 'Spider',
      options: [{ name: 'suits', values: ['4', '2', '1'] }],
    });
  });
});

describe('an attempt', () => {
  it('plays, undoes and redoes, and is not changed through what it hands out', () => {
    const attempt = deal('crescent', 9, { wrap: 'on' }).value;
    const start = attempt.position;
    attempt.piles.t1.pop();
    expect(attempt.play('rotate').ok).toBe(true);
    expect(attempt).toMatchObject({ rotations: 2, moves: ['rotate'], rules: { wrap: 'on', transfer: 'off' } });
    expect([attempt.undo(), attempt.undo(), attempt.position]).toEqual([true, false, start]);
    expect([attempt.redo(), attempt.redo(), attempt.piles.t1.length]).toEqual([true, false, 6]);
    expect(readRecord(Buffer.from(`\ufeff${attempt.record}`, 'utf16le')).value.position).toBe(attempt.position);
  });

  it("starts the Daily that the site's players get", () => {
    expect(daily(declared[1].title, '2027-03-01').value.deal).toBe(
      dailyDeal(variantNamed(declared[1].id), '2027-03-01'),
    );
  });

  it('starts the Daily of other rules', () => {
    expect(daily('spider', '2027-03-01', { suits: '1' }).value).toMatchObject({
      rules: { suits: '1' },
      deal: dailyDeal(variantNamed('spider', { suits: '1' }), '2027-03-01'),
    });
  });

  it('is copied with its Redo, and goes its own way', () => {
    const attempt = readRecord('game: canfield\ndeal: 1\nmoves: draw draw').value;
    attempt.undo();
    const other = copy(attempt);
    expect([other.record, other.redo(), attempt.moves]).toEqual([attempt.record, true, ['draw']]);
  });

  it('is read from any bytes, and from a board whose game is given', () => {
    const { position } = deal('spider', 1, { suits: '2' }).value;
    const bytes = new TextEncoder().encode(`xx${position}`).subarray(2);
    const read = [position, bytes, bytes.slice().buffer].map(readRecord);
    const board = readRecord(position.replace(/^(game|rules).*/gm, ''), { game: 'spider', rules: { suits: '2' } });
    expect([...read, board].map(({ value }) => value.position)).toEqual(Array(4).fill(position));
  });

  it('is dealt from a rule file in any form and either dialect', () => {
    const file = { 'tableau piles': { 'build policy': 'same-suit' }, cells: { count: 4 } };
    const text = JSON.stringify(file);
    const [first, ...others] = [file, text, Buffer.from(text), ruleFile(file).value].map((game) => deal(game, 3).value);
    expect(first).toMatchObject({ game: 'house', score: null });
    const board = readRecord(first.position.replace(/^(game|definition).*/gm, ''), { game: file }).value;
    for (const other of [...others, board]) expect(other.position).toBe(first.position);
    expect(deal({ 'max rnak': 5 }, 1).error.message).toContain('max rank');
  });

  it('has its score and its redeals, which a reshuffle keeps', () => {
    const { position } = deal('klondike', 1, { passes: '3' }).value;
    const attempt = readRecord(position.replace('redeals: 2', 'redeals: 1')).value;
    for (const each of [attempt, fairView(attempt), reshuffle(attempt, 1)]) {
      expect(each).toMatchObject({ score: -52, redeals: 1 });
    }
  });

  it('has the grade of its start', () => {
    const attempt = readRecord('game: carousel\ndeal: 1\nmoves: draw').value;
    expect(grade(attempt)).toBe(
      gradeDeal(adviserAtHand(variantNamed('carousel')), randomPlay(variantNamed('carousel'), 1, 0).start),
    );
    expect(['easy', 'medium', 'hard']).toContain(grade(attempt));
  });

  it.each([
    [() => deal(undefined, 1), 'the game must be an id, a title or a rule file, but its type is Undefined'],
    [() => deal('spider', 1, new Map([['suits', '1']])), 'but its type is Map'],
    [() => deal('spider', 1, null), 'the rules must be a plain object'],
    [() => deal('spider', 1, { suits: Object.create(null) }), "a rule option's value must be a string"],
    [() => deal('spider', [1]), 'the deal number must be a number'],
    [() => daily('spider', new Date()), 'YYYY-MM-DD, but its type is Date'],
    [() => readRecord(new Blob([])), 'but its type is Blob'],
    [() => readRecord(null), 'but its type is Null'],
    [() => readRecord('deal: 1', 'spider'), 'an object such as { game, rules }'],
  ])('refuses a type that it cannot use: %s', (call, reason) => expect(call().error.message).toContain(reason));

  it('gives a reason for bad input', () => {
    const results = [deal('chess', 1), deal('spider', 1.5), deal('spider', 1, { suits: 3 }), daily('spider', 'soon')];
    expect([...results, deal('spider', 1).value.play('fly')].map(({ error }) => error.message)).toEqual(
      ['no game', 'not a deal number', '4 or 2 or 1', 'not a date', 'not a move'].map((cause) =>
        expect.stringContaining(cause),
      ),
    );
    expect(() => hint(deal('spider', 1))).toThrow('the value of a result');
    expect(() => solve(deal('spider', 1).value, { seconds: -1 })).toThrow(RangeError);
  });
});

describe('a fair view', () => {
  it.each(everyVariant)('of %s is the same however the unseen cards lie', (_, variant) => {
    const attempt = readRecord(formatRecord(randomPlay(variant, 2, 30).record)).value;
    const view = fairView(attempt);
    const other = reshuffle(attempt, 1);
    expect({ ...fairView(other) }).toEqual({ ...view });
    expect(reshuffle(structuredClone(view), 1).record).toBe(other.record);
    expect(view.position.split('??')).toHaveLength(view.unseen.length + 1);
    expect(reshuffle(attempt, 2).position === other.position).toBe(view.unseen.length === 0);
  });

  it('hides a stock until it has been through the waste, and the deal number always', () => {
    const attempt = deal('klondike', 1).value;
    const stock = attempt.piles.s;
    expect(fairView(attempt).piles.s).toEqual(Array(24).fill('??'));
    for (let draws = 0; draws < 25; draws++) attempt.play('draw');
    const view = fairView(attempt);
    expect([view.piles.s, view.piles.t2[0], view.unseen.length]).toEqual([stock, '??', 21]);
    expect(JSON.stringify(view)).not.toMatch(/\bdeal\b/);
  });

  it('gets the same odds as its attempt, and as that with the unseen cards shuffled', async () => {
    const attempt = deal('carousel', 1234).value;
    attempt.play('draw');
    const odds = await library.odds(attempt);
    expect(odds.moves.map(({ move }) => move).sort()).toEqual(attempt.legalMoves);
    expect(await library.odds(fairView(attempt))).toEqual(odds);
    expect(await library.odds(reshuffle(attempt, 1))).toEqual(odds);
  });

  it('is a record that Hint answers, while whatever needs an unseen card names its pile', () => {
    const attempt = readRecord(fairView(deal('canfield', 1).value).record).value;
    expect(attempt.legalMoves).toContain(hint(attempt).move);
    expect(attempt.play('draw').error.message).toContain('3 unknown cards in the stock (s)');
    expect(solve(attempt)).toMatchObject({ verdict: 'unknown', reason: expect.stringContaining('the reserve (r)') });
    expect([attempt.state, grade(attempt)]).toEqual(['playing', null]);
  });
});

const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

it.each(examples)("prints what the comments say in the manual's example %#", (code) => {
  const input = code.replace("'demilune'", JSON.stringify(builtLibrary));
  const promised = [...code.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
  expect(promised).not.toBe('');
  expect(execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' })).toBe(promised);
});
