import type { History } from '../storage/history.ts';
import type { SavedGame } from '../storage/saved-game.ts';

/** An attempt that is over: won, or left for another. */
export interface PastGame {
  readonly saved: SavedGame;
  readonly ended: number;
  /** False for practice, which is listed but changes no figure. */
  readonly counts: boolean;
}

export interface Summary {
  readonly played: number;
  readonly won: number;
  readonly unaided: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly bestSeconds: number | null;
  readonly fewestMoves: number | null;
}

/** Oldest first. */
export function pastGames({ attempts, tables }: History): PastGame[] {
  const onTable = tables.at(0)?.current.id;
  const dailiesWon = new Set<string>();
  return attempts
    .filter(({ id, win }) => win !== null || id !== onTable)
    .map((saved) => ({ saved, ended: saved.win?.at ?? saved.changed }))
    .sort((a, b) => a.ended - b.ended)
    .map(({ saved, ended }) => {
      const { daily, practice } = saved.origin;
      const again = daily !== undefined && dailiesWon.has(daily);
      if (daily && saved.win) dailiesWon.add(daily);
      return { saved, ended, counts: !practice && !again };
    });
}

export function summarise(past: readonly PastGame[]): Summary {
  const counted = past.filter(({ counts }) => counts).map(({ saved }) => saved);
  const wins = counted.flatMap(({ win }) => win ?? []);
  // A game taken up part of the way through would set records that no whole game could beat.
  const wholeWins = counted.flatMap(({ win, midway }) => (midway ? [] : (win ?? [])));
  let streak = 0;
  let longestStreak = 0;
  for (const { win } of counted) {
    streak = win ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    played: counted.length,
    won: wins.length,
    unaided: wins.filter(({ aids }) => aids.length === 0).length,
    streak,
    longestStreak,
    bestSeconds: least(wholeWins.map(({ seconds }) => seconds)),
    fewestMoves: least(wholeWins.map(({ moves }) => moves)),
  };
}

/** A whole percentage that is 0 only with no wins, and 100 only with no losses. */
export function winRate({ played, won }: Summary): number | null {
  if (played === 0) return null;
  return Math.min(won < played ? 99 : 100, Math.max(won > 0 ? 1 : 0, Math.round((100 * won) / played)));
}

function least(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : null;
}
