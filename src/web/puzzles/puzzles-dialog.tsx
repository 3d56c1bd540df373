import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/rules/game.ts';
import { counted } from '../../wording/names.ts';
import type { DialogProps } from '../feature/dialog-props.ts';
import { mistakesOf } from '../storage/mistakes.ts';
import { Dialog } from '../ui/dialog.tsx';
import { linkToPuzzle, puzzleAfter, todaysPuzzle } from './links.ts';
import './puzzles.css';
import { isSolved, resultsOf, type PuzzleResult } from './solved.ts';

/** So many numbers are shown at a time, which keeps the list short for a keyboard and a screen reader. */
const NUMBERS_SHOWN = 50;

const RESULTS: Readonly<Record<PuzzleResult, { readonly words: string; readonly mark: string }>> = {
  clean: { words: 'solved at the first try', mark: '★' },
  solved: { words: 'solved', mark: '✓' },
  tried: { words: 'tried', mark: '·' },
};

function Numbers({ game, count }: { game: Game; count: number }): JSX.Element {
  const results = resultsOf(game.id).all();
  const [first, setFirst] = useState(1);
  const starts = Array.from({ length: Math.ceil(count / NUMBERS_SHOWN) }, (_, page) => 1 + page * NUMBERS_SHOWN);
  const lastFrom = (start: number): number => Math.min(count, start + NUMBERS_SHOWN - 1);
  return (
    <>
      <label class="puzzle-range">
        Puzzles, from easy to hard{' '}
        <select value={first} onChange={({ currentTarget }) => setFirst(Number(currentTarget.value))}>
          {starts.map((start) => (
            <option key={start} value={start}>{`${start} to ${lastFrom(start)}`}</option>
          ))}
        </select>
      </label>
      <ul class="puzzle-numbers">
        {Array.from({ length: lastFrom(first) - first + 1 }, (_, index) => first + index).map((number) => {
          const result = results.get(String(number));
          const label = `Puzzle ${number}${result ? `, ${RESULTS[result].words}` : ''}`;
          return (
            <li key={number}>
              <a href={linkToPuzzle(number)} aria-label={label} data-result={result}>
                {number}
                {result && <small>{RESULTS[result].mark}</small>}
              </a>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Catalogue({ game, count }: { game: Game; count: number }): JSX.Element {
  const results = [...resultsOf(game.id).all()].filter(([name]) => Number(name) <= count).map(([, result]) => result);
  const solved = results.filter((result) => result !== 'tried').length;
  const clean = results.filter((result) => result === 'clean').length;
  const todays = todaysPuzzle(game) ?? 1;
  return (
    <section>
      <p>In each puzzle the obvious move loses. Your game waits for you, and your statistics do not change.</p>
      <p class="puzzle-starts">
        <a class="button primary" href={linkToPuzzle(puzzleAfter(game) ?? 1)}>
          Next puzzle for me
        </a>
        <a class="button" href={linkToPuzzle(todays)}>
          Puzzle of the day{isSolved(game.id, todays) && ' (solved)'}
        </a>
      </p>
      <p>
        You have solved {solved} of {count}
        {clean > 0 && `, ${clean} at the first try (★)`}.
      </p>
      <Numbers game={game} count={count} />
    </section>
  );
}

function Mistakes({ game }: { game: Game }): JSX.Element {
  const kept = [...mistakesOf(game.id).all()].sort(([, one], [, other]) => other.at - one.at);
  const results = resultsOf(game.id).all();
  const day = (at: number): string => new Date(at).toLocaleDateString('en-GB', { day: 'numeric', month: 'long' });
  return (
    <section>
      <h3>My mistakes</h3>
      <p>
        {kept.length > 0
          ? `Review has kept ${counted(kept.length, 'position')} in which a move of yours lost a game of ${game.title}.`
          : 'When Review proves that a move of yours lost a game, that position is kept here for you to try again.'}
      </p>
      <ul class="puzzle-mistakes">
        {kept.map(([name, { at }], index) => {
          const result = results.get(name);
          return (
            <li key={name}>
              <a class="button" href={linkToPuzzle(name)}>
                {`Mistake ${kept.length - index}, ${day(at)}${result ? `: ${RESULTS[result].words}` : ''}`}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function PuzzlesDialog({ session: { game }, onClose }: DialogProps): JSX.Element {
  const count = game.generated.puzzles;
  return (
    <Dialog title={`${game.title} puzzles`} onClose={onClose}>
      <div class="puzzles">
        {count && <Catalogue game={game} count={count} />}
        <Mistakes game={game} />
      </div>
    </Dialog>
  );
}
