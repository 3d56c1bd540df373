import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { variantNamed } from './testing/positions.ts';
import { dailyDeal } from './games/daily.ts';
import { games as declared } from './games/index.ts';
import * as library from './index.ts';
import { builtLibrary } from './testing/command.ts';

const { daily, deal, games, hint, readRecord, solve } = library;

describe('what is promised', () => {
  it('exports these values and types, and no others', () => {
    const values = ['daily', 'deal', 'games', 'hint', 'readRecord', 'solve', 'solveAsync'];
    const types = [...readFileSync('src/index.ts', 'utf8').matchAll(/export type \{(.*?)\}/gs)];
    expect(Object.keys(library).sort()).toEqual(values);
    expect(types.flatMap(([, names]) => names.match(/\w+/g)).join(' ')).toBe(
      'Problem Result Attempt Budget Game Hint RuleOption Rules Solution',
    );
  });

  it('gives an attempt these members', () => {
    expect(Object.keys(deal('spider', 1).value).join(' ')).toBe(
      'game rules deal piles rotations moves legalMoves state position record play undo redo',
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
    expect(readRecord(Buffer.from(attempt.record, 'utf16le')).value.position).toBe(attempt.position);
  });

  it("starts the Daily that the site's players get", () => {
    expect(daily(declared[1].title, '2027-03-01').value.deal).toBe(
      dailyDeal(variantNamed(declared[1].id), '2027-03-01'),
    );
  });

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

const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

it.each(examples)("prints what the comments say in the manual's example %#", (code) => {
  const input = code.replace("'demilune'", JSON.stringify(builtLibrary));
  const promised = [...code.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
  expect(promised).not.toBe('');
  expect(execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' })).toBe(promised);
});
