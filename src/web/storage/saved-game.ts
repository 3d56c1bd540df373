import * as v from 'valibot';
import { FORMAT } from './format.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, within what a Date can hold. */
const instant = v.pipe(count, v.maxValue(8e15));
const date = v.pipe(
  v.string(),
  v.check((text) => new Date(text).toJSON()?.slice(0, 10) === text),
);
const aids = v.array(v.picklist(['hint', 'undo', 'coach']));

/** One attempt, as it is kept on the table, in the log and in a backup. docs/storage.md describes each field. */
export const savedGame = v.object({
  format: v.literal(FORMAT),
  id: v.string(),
  game: v.string(),
  options: v.record(v.string(), v.string()),
  start: v.union([count, v.string()]),
  steps: v.string(),
  cursor: count,
  origin: v.object({
    daily: v.optional(date),
    grade: v.optional(v.picklist(['easy', 'medium', 'hard'])),
    practice: v.optional(v.boolean()),
  }),
  midway: v.boolean(),
  played: v.boolean(),
  finished: v.boolean(),
  home: count,
  milliseconds: count,
  aids,
  changed: instant,
  win: v.nullable(v.object({ at: instant, seconds: v.pipe(count, v.minValue(1)), moves: count, aids })),
});

/** Names one version of a table: who wrote it, and how many they had written by then. */
export const stamp = v.object({ writer: v.string(), count });

/** One game's attempt in progress, and the attempt that it replaced. */
export const savedTable = v.object({
  format: v.literal(FORMAT),
  stamp,
  current: savedGame,
  replaced: v.nullable(savedGame),
});

export type SavedGame = v.InferOutput<typeof savedGame>;
export type Stamp = v.InferOutput<typeof stamp>;
export type SavedTable = v.InferOutput<typeof savedTable>;

/** The writer of a table that came from a backup file. */
export const BACKUP_WRITER = 'backup';

export function randomId(): string {
  // randomUUID is missing from pages served over plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');
}

export function sameStamp(a: Stamp | null, b: Stamp | null): boolean {
  return a?.writer === b?.writer && a?.count === b?.count;
}

export function samePlay(a: SavedGame, b: SavedGame): boolean {
  return a.id === b.id && a.cursor === b.cursor && a.steps === b.steps;
}

export function isUntouched({ steps }: SavedGame): boolean {
  return steps === '';
}

/** Which game can be brought back once `leaving` is off the table. An untouched deal never pushes out a real game. */
export function toBringBack(leaving: SavedGame, earlier: SavedGame | null): SavedGame {
  return isUntouched(leaving) && earlier && !isUntouched(earlier) ? earlier : leaving;
}

/** Whether the log should take this copy of an attempt in place of the one it holds. Its first win is final. */
export function supersedes(copy: SavedGame, logged: SavedGame): boolean {
  if (logged.win || copy.win) return (copy.win?.at ?? Infinity) < (logged.win?.at ?? Infinity);
  return copy.changed === logged.changed ? copy.milliseconds > logged.milliseconds : copy.changed > logged.changed;
}
