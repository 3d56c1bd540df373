import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { puzzlePosition } from '../coach/puzzles/catalogue.ts';
import { hint } from '../testing/hint.ts';
import { wordHint } from '../wording/hint.ts';
import { inWords } from '../wording/message.ts';
import { formatMove } from '../core/model/move.ts';
import { formatLegalMoves, formatPosition } from '../record/format.ts';
import { dailyDeal } from '../games/daily.ts';
import { games } from '../games/index.ts';
import { demilune, jsonLines, scratchFolder, startDemilune } from '../testing/command.ts';
import { attemptFrom, variantNamed } from '../testing/positions.ts';
import { drawBoard, wantsColour } from './draw-board.ts';
import { patternOf } from './files.ts';

const { folder, save } = scratchFolder();
const positionOf = (record) => formatPosition(attemptFrom(record).position);
const run = (call, input) => demilune(call.split(' '), input);

const RECORD = 'game: carousel\ndeal: 7\nmoves: draw draw';
const suits = (ranks) => [...'CDHS'].map((suit, index) => `f${index + 1}: ${[...ranks].map((rank) => rank + suit)}`);
const ENDING = `game: canfield\n${suits('A23456789TJQ').join('\n')}\nt1: KC KD KH KS\n`;
const WON = `${ENDING}moves: t1-f4 t1-f3 t1-f2 t1-f1`;

describe('the call', () => {
  it('gives help and the version', () => {
    expect(run('--version')).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('survey'), stderr: '' });
  });

  it.each([
    ['slove -', 2, 'Did you mean solve?'],
    ['replay', 2, 'missing required argument'],
    ['replay - -', 2, 'only once'],
    ['solve - --time 0,5', 2, 'seconds above 0'],
    ['--port 70000', 2, 'from 0 to 65535'],
    ['deal spider', 2, 'either a deal number or --daily'],
    ['survey spider --deals 9-1', 2, 'the lower first'],
    ['replay - --rule suits=1', 2, '--rule goes with --game'],
    ['survey spider --deals 1 --player hnit', 2, 'solver, hint, expert, or the path'],
    ['puzzle crescent x', 1, 'not a puzzle number'],
    ['deal spidre 1', 1, 'did you mean spider?'],
    ['deal spider 4294967296', 1, 'not a deal number'],
    ['deal spider 1 --rule suits=3', 1, '4 or 2 or 1'],
    ['deal spider --daily 2027-02-30', 1, 'no date'],
    ['replay \x1b[2J\nfile', 1, '\ufffd[2J\ufffdfile: '],
  ])('refuses %j with status %i and one line', (call, status, reason) => {
    const ended = run(call);
    expect(ended).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^demilune: \P{Cc}+\n$/u) });
    expect(ended.stderr).toContain(reason);
  });
});

describe('games and deal', () => {
  it('lists each game, its id first', () => {
    expect(run('games').stdout.match(/^\S+/gm)).toEqual(games.map(({ id }) => id));
  });

  it('deals by number under the rules given', () => {
    const position = positionOf('game: crescent\nrules: transfer=on wrap=on\ndeal: 4294967295');
    expect(run('deal crescent 4294967295 --rule wrap=on --rule transfer=on').stdout).toBe(position);
  });

  it('prints a puzzle', async () => {
    expect(run('puzzle carousel 2').stdout).toBe(
      formatPosition((await puzzlePosition(variantNamed('carousel').game, 2)).value),
    );
  });

  it('deals a Daily of the far future under the rules given', () => {
    const number = dailyDeal(variantNamed('spider', { suits: '1' }), '2099-12-31');
    const position = positionOf(`game: spider\nrules: suits=1\ndeal: ${number}`);
    expect(run('deal spider --daily 2099-12-31 --rule suits=1').stdout).toBe(position);
  });
});

describe('replay', () => {
  it('reports each bad file and still does the others, in order', () => {
    const illegal = save('illegal.txt', `${RECORD} rotate`);
    const notepad = save('notepad.txt', Buffer.from(`\ufeff${WON}`, 'utf16le'));
    const { status, stdout, stderr } = demilune(['replay', illegal, '-', folder, `${folder}.txt`, notepad], RECORD);
    expect([status, stdout]).toEqual([1, positionOf(RECORD) + positionOf(WON)]);
    expect(stderr.split('\n')).toEqual([
      `demilune: ${illegal}: line 3: move 3 (rotate) is illegal: Carousel has no rotations.`,
      `demilune: ${folder}: this is a folder, not a file`,
      `demilune: ${folder}.txt: there is no such file`,
      '',
    ]);
  });

  it('expands a pattern that the shell has left, in which brackets are plain', () => {
    save('copy (1) b.rec', WON);
    save('copy (1) a.rec', RECORD);
    expect(demilune(['replay', join(folder, 'copy (1)*.rec')]).stdout).toBe(positionOf(RECORD) + positionOf(WON));
  });

  it("takes Windows' backslash before a bracket for a separator", () => {
    expect(patternOf('deals\\[2026]\\(old)\\*.txt', '\\')).toBe('deals/\\[2026\\]/\\(old\\)/*.txt');
  });

  it('asks for the game of a board, and draws it', () => {
    const board = 'Founds: C-Q D-K H-K S-J\nFC: - QS\n: KS KC\n:\n:\n:\n:\n:\n:\n:';
    expect(run('replay -', board).stderr).toContain('name it with --game');
    expect(run('replay - --game freecell --rule cells=2 --board', board).stdout)
      .toBe(`FreeCell cells=2, 49 of 52 cards home

 c1   c2
 --   QS

 f1   f2   f3   f4
 QC   KD   KH   JS

 t1   t2   t3   t4   t5   t6   t7   t8
 KS   --   --   --   --   --   --   --
 KC

`);
  });

  it('colours a board only where that is wanted', () => {
    const asked = [{}, { NO_COLOR: '1' }, { TERM: 'dumb' }].map((env) => wantsColour({ isTTY: true }, env));
    const piped = [{}, { FORCE_COLOR: '1' }].map((env) => wantsColour({ isTTY: false }, env));
    expect([...asked, ...piped]).toEqual([true, false, false, false, true]);
    expect(drawBoard(attemptFrom(ENDING).position, true)).toContain('\x1b[31;107m KH \x1b[0m');
  });

  it('traces the start and each move', () => {
    const lines = jsonLines(run('replay - --trace', WON).stdout);
    const legal = formatLegalMoves(attemptFrom(ENDING).board);
    expect(legal).toEqual(['t1-f4', 't1-t2', 't1-t3', 't1-t4']);
    expect(lines.map(({ move }) => move)).toEqual([null, 't1-f4', 't1-f3', 't1-f2', 't1-f1']);
    expect(lines[0]).toEqual({ file: '-', move: null, position: positionOf(ENDING), legal, won: false, score: null });
    expect(lines[4]).toEqual({
      file: '-',
      move: 't1-f1',
      position: positionOf(WON),
      legal: [],
      won: true,
      score: null,
    });
  });

  it("keeps a file's name exact in JSON, and harmless", () => {
    const file = save('a\u202e\x9bb.txt', WON);
    const { stdout } = demilune(['replay', file, '--trace']);
    expect(stdout).toContain('a\\u202e\\u009bb.txt');
    expect(jsonLines(stdout)[0].file).toBe(file);
  });

  it('refuses too large an input without waiting for its end', async () => {
    const { child, ended } = startDemilune(['replay', '-']);
    child.stdin.on('error', () => {}).write(' '.repeat(1_200_000));
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining('the limit is 1 MB') });
  });

  it('ends quietly when the reader goes away', async () => {
    const long = save('long.txt', `game: canfield\ndeal: 1\nmoves:${' draw'.repeat(5000)}`);
    const { child, printed, ended } = startDemilune(['replay', long, '--trace']);
    await printed;
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('odds', () => {
  it('gives the chance of the position and of every move', () => {
    const [{ moves, ...odds }, won] = jsonLines(
      demilune(['odds', '-', save('odds.txt', WON), '--json'], ENDING).stdout,
    );
    expect(odds).toEqual({ file: '-', chance: 1, exact: true });
    expect(moves[0]).toEqual({ move: 't1-f4', chance: 1 });
    expect(won).toMatchObject({ chance: 1, moves: [], exact: true });
    expect(run('odds -', ENDING).stdout).toMatch(
      /^The chance of winning is 100\.0%\. Every figure is exact\.\nt1-f4 +100\.0%/,
    );
  });
});

describe('hint and solve', () => {
  const won = save('won.txt', WON);

  it("gives the table's Hint, and none for a won game", () => {
    const attempt = attemptFrom(RECORD);
    const { move } = hint(attempt);
    const text = inWords(wordHint(attempt.position, hint(attempt)));
    expect(jsonLines(demilune(['hint', '-', won, '--json'], RECORD).stdout)).toEqual([
      { file: '-', move: formatMove(attempt.variant, move), text },
      { file: won, move: null, text: expect.stringContaining('won') },
    ]);
    expect(run('hint -', RECORD).stdout).toBe(`${formatMove(attempt.variant, move)}  ${text}\n`);
  });

  it("solves the position after the record's moves", () => {
    const [first, second] = jsonLines(demilune(['solve', '-', won, '--json'], `${ENDING}moves: t1-f4`).stdout);
    expect(Object.keys(first)).toEqual(['file', 'verdict', 'moves', 'nodes', 'ms']);
    expect(attemptFrom(`${ENDING}moves: t1-f4 ${first.moves.join(' ')}`).state).toBe('won');
    expect(second).toMatchObject({ file: won, verdict: 'winnable', moves: [] });
  });

  it('prints a winning line that can be pasted under the position', () => {
    const [verdict, moves] = run('solve -', ENDING).stdout.split('\n');
    expect(verdict).toMatch(/^winnable in \d+ moves/);
    expect(attemptFrom(ENDING + moves).state).toBe('won');
  });

  it('solves on several threads', () => {
    const [{ moves }] = jsonLines(run('solve - --jobs 2 --nodes 10000 --json', ENDING).stdout);
    expect(attemptFrom(`${ENDING}moves: ${moves}`).state).toBe('won');
  });

  it('names the piles whose cards a search needs', () => {
    const unknown = positionOf(RECORD).replace(/<..>/g, '??');
    expect(run('solve -', unknown)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('the stock (s)'),
    });
  });

  it('says unknown when the time runs out', () => {
    const { status, stdout } = run('solve - --json --time 0.000001', 'game: spider\ndeal: 1');
    expect([status, ...jsonLines(stdout)]).toMatchObject([0, { verdict: 'unknown', moves: [] }]);
  });
});

describe('serve', () => {
  it('prints its address, serves every game, and explains a busy port', async ({ onTestFinished }) => {
    const { child, printed } = startDemilune(['--port', '0']);
    onTestFinished(() => void child.kill());
    const address = new URL(await printed);
    expect(address.href).toMatch(/^http:\/\/localhost:\d+\/$/);
    for (const { id, title } of games) expect(await (await fetch(new URL(id, address))).text()).toContain(title);
    expect(run(`serve --port ${address.port}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`port ${address.port} is already in use`),
    });
  });
});
