// How the game on the table compares with the player's others under the same rules.

import { counted } from '../../wording/names.ts';
import { formatDuration } from '../session/duration.ts';
import type { Scene, Win } from '../session/session.ts';
import type { History } from '../storage/history.ts';
import { least, pastGames, setsRecords, summarise, under, type Summary } from './summary.ts';

export interface Comparison {
  /** The figures with the game on the table, and without it. */
  readonly all: Summary;
  readonly others: Summary;
  readonly maySetRecords: boolean;
  /** The fewest moves in which the player has won these very cards. */
  readonly shortestWin: number | null;
}

export function compare(history: History, { id, variant, origin, deal }: Scene): Comparison {
  const past = under(variant, pastGames(history));
  const saved = history.attempts.find((attempt) => attempt.id === id);
  const isPractice = origin.practice || past.find((game) => game.saved.id === id)?.standing === 'practice';
  const sameCards = past.filter((game) => game.saved.start === (deal ?? saved?.start));
  return {
    all: summarise(past),
    others: summarise(past.filter((game) => game.saved.id !== id)),
    maySetRecords: saved !== undefined && !isPractice && setsRecords(saved),
    shortestWin: least(sameCards.flatMap((game) => game.saved.win?.moves ?? [])),
  };
}

/** What a win means for the player's records. `timed` is false for one who has hidden the clock. */
export function wordRecords(win: Win, { origin }: Scene, comparison: Comparison | null, timed: boolean): string {
  if (origin.practice) return 'This was practice, and changes no figure.';
  if (win.again) return 'You had won this game before. The first win is the one that counts.';
  if (win.coached || win.midway) return 'It counts as a win, but sets no record.';
  if (!comparison?.maySetRecords) return '';
  const { bestSeconds, fewestMoves, won } = comparison.others;
  if (bestSeconds === null || fewestMoves === null) return won === 0 ? 'Your first win!' : 'Now you have one to beat.';
  const isFastest = timed && win.seconds < bestSeconds;
  const isShortest = win.moves < fewestMoves;
  if (isFastest && isShortest) return 'Your best time and fewest moves yet!';
  if (isShortest) return `Your fewest moves yet, by ${fewestMoves - win.moves}!`;
  return isFastest ? `Your best time yet, by ${formatDuration(bestSeconds - win.seconds)}!` : '';
}

export function wordLoss({ home, variant }: Scene, comparison: Comparison | null): string {
  const result = `${home} of ${counted(variant.cards.length, 'card')} home.`;
  const { bestHome = null, usualHome, won } = comparison?.others ?? {};
  if (bestHome === null) return result;
  const among = won ? ' without a win' : '';
  return home > bestHome && comparison?.maySetRecords
    ? `${result} That beats your best${among}, ${bestHome}; your usual is ${usualHome}.`
    : `${result} Your best${among} is ${bestHome}, and your usual ${usualHome}.`;
}
